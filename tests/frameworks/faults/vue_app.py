"""Faults that need more of a Vue app than a section has: KeepAlive, Teleport, and the router of the Vue guide."""

from eval.frameworks.cases import Fault, code_files, guide_text
from eval.frameworks.transitions import record_transition

KEPT_ALIVE = """
<script setup lang="ts">
import { ref } from 'vue';
import ConfirmDialog from './ConfirmDialog.vue';
const open = ref(false), here = ref(true);
</script>
<template>
  <button @click="open = true">Open</button><button @click="here = true">Return</button>
  <KeepAlive>
    <ConfirmDialog v-if="here" v-model:open="open" title="Sure?" confirm-label="Yes" cancel-label="No">
      <button @click="here = false">Leave</button>
    </ConfirmDialog>
  </KeepAlive>
</template>
"""
SMALL_FORM = """
<script setup lang="ts">
import { ref } from 'vue';
const text = ref(''), sent = ref(0);
function submit({ target }: Event) {
  (target as HTMLFormElement).reset();
  text.value = '';
  sent.value++;
}
</script>
<template>
  <div role="search">
    <form @submit.prevent="submit"><input v-model="text" aria-label="Name" :data-switch="undefined" /></form>
  </div>
  <p>Sent {{ sent }}</p>
</template>
"""
# The router gets an app of its own, so that each instance has one.
ROUTED = """
<script setup lang="ts">
import { createApp, h, onMounted, useTemplateRef } from 'vue';
import { createMemoryHistory, createRouter, RouterLink } from 'vue-router';
import App from './App.vue';
import { animateNavigations } from './animateNavigations';

const root = useTemplateRef<HTMLElement>('root');
const page = (to: string) => ({ render: () => h(RouterLink, { to }, () => `Go to ${to}`) });
onMounted(() => {
  const routes = [{ path: '/', component: page('/next') }, { path: '/next', component: async () => page('/') }];
  const router = createRouter({ history: createMemoryHistory(), routes });
  animateNavigations(router);
  createApp(App).use(router).mount(root.value!);
});
</script>
<template><div ref="root" /></template>
"""
ROUTER_FILES = {**code_files(guide_text("vue")), "Example.vue": ROUTED}


def comes_back_closed(page, ui):
    ui.click("button", "Open")
    ui.click("button", "Leave")
    ui.click("button", "Return")
    page.frames()
    assert not page.js("$('dialog[open]:not(:modal)')"), "it came back open, and not modal"
    ui.click("button", "Open")
    page.until("$('dialog:modal')")


def empties(page, ui):
    field = ui.find("textbox", "Name")
    assert field.get_dom_attribute("data-switch") is None, "the attribute is there"
    field.send_keys("Ada\n")
    ui.shows("Sent 1")
    assert field.get_property("value") == "", "the text came back"


def animates_between_pages(page, ui):
    link = ui.find("link", "Go to /next")
    if not page.js("'startViewTransition' in document"):
        link.click()
        ui.find("link", "Go to /")
        return
    seen = record_transition(page, ui.root, link.click)
    assert (seen["old"], seen["new"]) == ("Go to /next", "Go to /"), "it pictured the wrong page"
    assert seen["animationName"] == "page-in", "our animation doesn't apply"
    page.until("!document.documentElement.hasAttribute('data-slide')")
    within = record_transition(page, ui.root, lambda: page.run("document.startViewTransition(() => {})"))
    assert within["animationName"] != "page-in", "a transition within the page slides too"


def in_form(naive, symptom):
    return Fault("async-form-submission", naive, symptom, {"Example.vue": SMALL_FORM}, empties)


FAULTS = {
    "keep-alive": Fault(
        "dialog",
        {"onDeactivated(() => dialog.value?.close());": "void onDeactivated;"},
        "came back open",
        {"Example.vue": KEPT_ALIVE},
        comes_back_closed,
    ),
    "reset-keeps-model": in_form({"  text.value = '';\n": ""}, "the text came back"),
    "false-is-text": in_form({'"undefined"': '"false"'}, "the attribute is there"),
    "search-element": in_form({'<div role="search">': "<search>", "</div>": "</search>"}, "resolve component: search"),
    "router-not-held": Fault(
        "same-document-transitions",
        {"return new Promise<void>((proceed)": "void new Promise<void>((proceed)"},
        "a view transition runs",
        ROUTER_FILES,
        animates_between_pages,
    ),
    "scoped-view-transition": Fault(
        "same-document-transitions",
        {"<style>": "<style scoped>"},
        "doesn't apply",
        ROUTER_FILES,
        animates_between_pages,
    ),
}
