<script setup lang="ts">
import type { Guest } from "./api";

const props = defineProps<{ guest: Guest }>();
</script>

<template>
  <article class="panel" :aria-label="props.guest.name">
    <img :src="guest.photo" alt="Portrait" width="150" height="100" />
    <div>
      <h2>{{ guest.name }}</h2>
      <p>Tags: {{ guest.tags.join(", ") }}</p>
      <p>{{ guest.notes }}</p>
    </div>
  </article>
</template>
