"""Vue's sections, and what the Vue guide says of Nuxt, in a generated Nuxt site."""

import runpy

import pytest

from build.corpus.frameworks import read_sections
from eval.frameworks.apps import install, workspace
from eval.frameworks.cases import check_path, code_files
from eval.frameworks.instance import Instance
from eval.frameworks.sites import build_site, inside, manifest, visit
from eval.frameworks.transitions import record_transition

pytestmark = pytest.mark.slow
COMPONENTS = ["dialog", "menu", "interest-triggered-tooltips"]
PAGE = """
<script setup lang="ts">
import Example from '../GUIDE/Example.vue';
onMounted(() => document.body.setAttribute('data-hydrated', 'yes'));
</script>
<template>
  <main style="margin: 2rem 6rem">
    <h1>GUIDE</h1><NuxtLink to="/menu">Go</NuxtLink>
    <div id="first"><Example /></div><div id="second"><Example /></div>
  </main>
</template>
"""


@pytest.fixture(scope="module")
def page():
    install()
    files = manifest("nuxt") | {"app/pages/index.vue": "<template><h1>Home</h1></template>"}
    for guide in (*COMPONENTS, "dark-mode-toggle"):
        files |= inside(f"app/{guide}", code_files(read_sections()[f"vue/{guide}"]))
        files[f"app/pages/{guide}.vue"] = PAGE.replace("GUIDE", guide)
    with workspace("nuxt", files) as folder:
        site = build_site(folder, "nuxt/bin/nuxt.mjs generate")
    with visit(site) as tab:
        yield tab


def load(page, guide):
    page.goto(f"/{guide}")
    page.until("document.body.dataset.hydrated")
    page.frames()


@pytest.mark.parametrize("guide", COMPONENTS)
def test_a_section_works(page, guide):
    load(page, guide)
    runpy.run_path(str(check_path(guide)))["check"](page, Instance(page, "#second"))


def test_the_option_animates_between_pages(page):
    load(page, "dialog")
    seen = record_transition(page, "h1", lambda: page.click("a"))
    assert (seen["old"], seen["new"]) == ("dialog", "menu")


def test_the_head_script_restores_the_theme_and_navigation_keeps_it(page):
    load(page, "dark-mode-toggle")
    Instance(page, "#first").click("button", "Dark theme")
    load(page, "dark-mode-toggle")
    assert page.style("html", "color-scheme") == "dark"
    record_transition(page, "h1", lambda: page.click("a"))
    assert page.js("$('html').dataset.theme") == "dark"
    page.run("localStorage.clear()")
