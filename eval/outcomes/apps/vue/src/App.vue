<script setup lang="ts">
import type { Component } from "vue";
import BookingsPage from "./BookingsPage.vue";
import DeskPage from "./DeskPage.vue";
import GuestsPage from "./GuestsPage.vue";
import ReportPage from "./ReportPage.vue";

const pages: Record<string, Component> = { "/desk": DeskPage, "/guests": GuestsPage, "/report": ReportPage };
const page = pages[location.pathname] ?? BookingsPage;
</script>

<template>
  <header>
    <strong>Front Desk</strong>
    <nav aria-label="Site">
      <a href="/">Bookings</a> <a href="/desk">Desk</a> <a href="/guests">Guests</a> <a href="/report">Report</a>
    </nav>
  </header>
  <main><component :is="page" /></main>
  <footer><a href="mailto:it@example.org">Contact support</a></footer>
</template>
