<script setup lang="ts">
import { onMounted, ref } from "vue";
import { api, type Guest } from "./api";
import GuestCard from "./GuestCard.vue";

const guests = ref<Guest[]>([]);

onMounted(async () => {
  guests.value = await api<Guest[]>("guests?limit=3");
});
</script>

<template>
  <h1>Guests</h1>
  <div class="columns">
    <div><GuestCard v-for="guest in guests.slice(0, 2)" :key="guest.id" :guest="guest" /></div>
    <aside aria-label="Arriving next">
      <GuestCard v-for="guest in guests.slice(2)" :key="guest.id" :guest="guest" />
    </aside>
  </div>
</template>

<style scoped>
@media (min-width: 700px) {
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: 1rem;
  }
}
</style>
