<script setup lang="ts">
import { ref } from "vue";
import { api } from "./api";
import PaymentForm from "./PaymentForm.vue";

const guest = ref("");
const companion = ref("");
const outcome = ref("");

async function book() {
  await api("stays", "POST", { guest: guest.value, companion: companion.value });
  outcome.value = "Booked.";
}
</script>

<template>
  <h1>Desk</h1>
  <form class="panel" aria-label="New stay" @submit.prevent="book">
    <div class="field"><label for="guest">Lead guest</label><input id="guest" v-model="guest" /></div>
    <div class="field"><label for="companion">Companion</label><input id="companion" v-model="companion" /></div>
    <button>Book</button>
    <p role="status">{{ outcome }}</p>
  </form>
  <PaymentForm />
</template>
