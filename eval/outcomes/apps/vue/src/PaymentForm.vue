<script setup lang="ts">
import { ref } from "vue";
import { api } from "./api";

const amount = ref("");
const outcome = ref("");

async function charge() {
  const cents = Math.floor(parseFloat(amount.value) * 100);
  await api("payments", "POST", { cents });
  outcome.value = `Charged ${(cents / 100).toLocaleString(undefined, { style: "currency", currency: "EUR" })}.`;
}
</script>

<template>
  <form class="panel" aria-label="Payment" @submit.prevent="charge">
    <div class="field">
      <label for="amount">Amount in euros</label><input id="amount" v-model="amount" inputmode="decimal" />
    </div>
    <button>Charge</button>
    <p role="status">{{ outcome }}</p>
  </form>
</template>
