<script setup lang="ts">
import { onMounted, ref } from "vue";
import { api, type Booking } from "./api";

const bookings = ref<Booking[]>([]);

onMounted(async () => {
  bookings.value = await api<Booking[]>("bookings");
});
</script>

<template>
  <h1>Bookings</h1>
  <div class="panel">
    <div class="scroller">
      <table>
        <thead>
          <tr>
            <th>Guest</th>
            <th>Room</th>
            <th>Kind</th>
            <th>Arrives</th>
            <th>Nights</th>
            <th>Payment</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="booking in bookings" :key="booking.id">
            <td>
              <a href="/guests">{{ booking.guest }}</a>
            </td>
            <td>{{ booking.room }}</td>
            <td>{{ booking.kind }}</td>
            <td>{{ booking.arrives }}</td>
            <td>{{ booking.nights }}</td>
            <td>{{ booking.paid ? "Settled" : "Owing" }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}

table {
  width: 100%;
  min-width: 70rem;
  border-collapse: collapse;
}

th,
td {
  padding: 0.5rem;
  border-bottom: 1px solid #b5cfce;
  text-align: start;
}
</style>
