"""A fresh SvelteKit app, with components and a page transition pasted from `retrieve`."""

import runpy

import pytest

from eval.frameworks.apps import install, workspace, write_files
from eval.frameworks.cases import altered, check_path, code_files, guide_text
from eval.frameworks.instance import Instance
from eval.frameworks.sites import build_site, inside, manifest, retrieved, visit
from eval.frameworks.transitions import record_transition

pytestmark = pytest.mark.slow
PROJECT = manifest("@sveltejs/kit", "svelte", "vite")
TYPE_CHECK = ["@sveltejs/kit/svelte-kit.js sync", "svelte-check/bin/svelte-check --fail-on-warnings"]
BUILD = "vite/bin/vite.js build"
COMPONENTS = ["dialog", "menu", "interest-triggered-tooltips"]
LAYOUT = "src/routes/+layout.svelte"
# Away from the corner, where a popup that lost its anchor would pass for one that kept it.
PAGE = """
<script lang="ts">
  import Example from './Example.svelte';
  $effect(() => document.body.setAttribute('data-hydrated', 'component'));
</script>
<main style="margin: 2rem 6rem"><div id="first"><Example /></div><div id="second"><Example /></div></main>
"""
LINKING_PAGE = """
<script lang="ts">
  $effect(() => document.body.setAttribute('data-hydrated', 'links'));
</script>
<main><h1>TITLE</h1><a href="TARGET">Go</a></main>
"""
DRAWER_LAYOUT = """
<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  let { children } = $props();
  let drawer: HTMLDialogElement;
  afterNavigate(() => drawer.close());
</script>
<button onclick={() => drawer.showModal()}>Menu</button>
<dialog bind:this={drawer}><a href="next">Next page</a></dialog>
{@render children()}
"""


def two_pages(folder):
    return {
        f"{folder}/{name}/+page.svelte": LINKING_PAGE.replace("TITLE", name).replace("TARGET", target)
        for name, target in (("start", "next"), ("next", "start"))
    }


@pytest.fixture(scope="module")
def fresh():
    install()
    with workspace("sveltekit", PROJECT | two_pages("src/routes")) as folder:
        files = retrieved("svelte", folder)
        for guide in COMPONENTS:
            files |= inside(f"src/routes/{guide}", retrieved(guide, folder) | {"+page.svelte": PAGE})
        write_files(folder, files)
        site = build_site(folder, *TYPE_CHECK, BUILD)
    with visit(site) as page:
        yield page


@pytest.fixture(scope="module")
def variants():
    """Each layout has a folder of its own, so that one build serves them all."""
    install()
    ours, drawer = {"+layout.svelte": code_files(guide_text("svelte"))[LAYOUT]}, {"+layout.svelte": DRAWER_LAYOUT}
    layouts = {
        "unaltered": ours,
        "not-held": altered(ours, {"return new Promise": "void new Promise"}),
        "html-selector": altered(ours, {":root": "html"}),
        "drawer": drawer,
        "drawer-left-open": altered(drawer, {"afterNavigate(() => drawer.close());": ""}),
    }
    files = dict(PROJECT)
    for name, layout in layouts.items():
        files |= inside(f"src/routes/{name}", layout) | two_pages(f"src/routes/{name}")
    with workspace("sveltekit", files) as folder:
        site = build_site(folder, BUILD)
    with visit(site) as page:
        yield page


def load(page, path):
    page.goto(path)
    page.until("document.body.dataset.hydrated")
    page.frames()


def follow_link(page, folder=""):
    load(page, f"{folder}/start")
    return record_transition(page, "h1", lambda: page.click("main a"))


@pytest.mark.parametrize("guide", COMPONENTS)
def test_a_pasted_component_works_twice_on_a_page(fresh, guide):
    load(fresh, f"/{guide}")
    for root in ("#second", "#first"):
        runpy.run_path(str(check_path(guide)))["check"](fresh, Instance(fresh, root))


def test_the_pasted_layout_slides_forward_on_a_link_and_the_other_way_on_back(fresh):
    forward = follow_link(fresh)
    assert (forward["old"], forward["new"]) == ("start", "next")
    assert forward["animationName"].startswith("svelte-") and forward["animationName"].endswith("from-end")
    back = record_transition(fresh, "h1", lambda: fresh.run("history.back()"))
    assert (back["old"], back["new"]) == ("next", "start")
    assert back["animationName"].endswith("from-start")


def test_a_later_transition_within_the_page_does_not_slide(variants):
    assert follow_link(variants, "/unaltered")["animationName"].endswith("from-end")
    within = record_transition(variants, "h1", lambda: variants.run("document.startViewTransition(() => {})"))
    assert within["animationName"].startswith("-ua-")


def test_without_the_promise_the_old_picture_shows_the_new_page(variants):
    assert follow_link(variants, "/not-held")["old"] == "next"


def test_scoping_removes_a_view_transition_selector_that_starts_with_html(variants):
    seen = follow_link(variants, "/html-selector")
    assert (seen["old"], seen["new"]) == ("start", "next")
    assert seen["animationName"].startswith("-ua-")


@pytest.mark.parametrize(("layout", "covered"), [("drawer", False), ("drawer-left-open", True)])
def test_a_layouts_modal_covers_the_next_page_unless_it_is_closed(variants, layout, covered):
    load(variants, f"/{layout}/start")
    variants.click("button")
    variants.click("dialog a")
    variants.until("$('h1').textContent === 'next'")
    variants.frames()
    assert variants.js("Boolean($('dialog:modal'))") == covered
