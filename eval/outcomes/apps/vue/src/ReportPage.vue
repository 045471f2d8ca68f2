<script setup lang="ts">
import { computed, onMounted, ref } from "vue";
import { api, type Booking } from "./api";

const bookings = ref<Booking[]>([]);
const byKind = computed(() => Object.groupBy(bookings.value, (booking) => booking.kind));
const longest = computed(() => bookings.value.toSorted((a, b) => b.nights - a.nights)[0]);
const lastUnpaid = computed(() => bookings.value.findLast((booking) => !booking.paid));

onMounted(async () => {
  bookings.value = structuredClone(await api<Booking[]>("bookings"));
});
</script>

<template>
  <h1>Report</h1>
  <p>Longest stay: {{ longest?.guest }}</p>
  <p>Latest unpaid: {{ lastUnpaid?.guest }}</p>
  <div class="kinds">
    <div class="grid">
      <section v-for="(group, kind) in byKind" :key="kind" class="panel" :aria-label="kind">
        <h2>{{ kind }}: {{ group?.length }}</h2>
        <p v-if="group?.some((booking) => !booking.paid)" class="owing">Money is owed</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.kinds {
  container-type: inline-size;
}

@container (min-width: 600px) {
  .grid {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 1rem;
  }
}

.panel {
  --warning: #c62828;
}

.panel:has(.owing) {
  background: color-mix(in srgb, var(--warning) 15%, white);
}
</style>
