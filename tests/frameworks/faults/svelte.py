"""Naive adaptations to Svelte. Those that need SvelteKit's router are in test_sveltekit.py."""

from eval.frameworks.cases import Fault

TOOLTIPS, TOASTS = "interest-triggered-tooltips", "persistent-toast-notifications"
COUNTER = """
<script lang="ts">
  let open = $state(false), count = $state(0);
</script>
<button onclick={() => count++}>Count {count}</button>
<details bind:open><summary>More</summary><p>Inside</p></details>
<button onclick={() => (open = true)}>Expand</button>
"""


def stays_open(page, ui):
    ui.shows("More").click()
    ui.shows("Inside")
    page.frames()
    ui.click("button", "Count 0")
    ui.find("button", "Count 1")
    assert page.js("$(args[0] + ' details').open", ui.root), "other state closed it"


QUICK = ["view-transition-selector-removed"]
FAULTS = {
    "dialog-open-attribute": Fault(
        "dialog",
        {"bind:this={dialog}": "bind:this={dialog} {open}", "dialog.showModal()": "dialog.focus()"},
        "focus is on button Keep it|:modal",
    ),
    "html-rule-removed": Fault("dialog", {":global(html) {": "html {"}, "Unused CSS selector"),
    "menu-autofocus-warning": Fault("menu", {"<!-- svelte-ignore a11y_autofocus -->": ""}, "Avoid using autofocus"),
    "tooltip-untyped": Fault(TOOLTIPS, {"{...{ interestfor: id }}": "interestfor={id}"}, "type check.*interestfor"),
    "tooltip-one-anchor": Fault(TOOLTIPS, {"--tip-${id}": "--tip"}, "beside its trigger"),
    "tooltip-div": Fault(TOOLTIPS, {"<span bind": "<div bind", "</span>": "</div>"}, "cannot be a|hydrat"),
    "toast-outside-modal": Fault(TOASTS, {"modal ?? home": "modal && false || home"}, "Dismiss"),
    "details-snaps-back": Fault(
        "accordion", {"<details bind:open": "<details {open}"}, "other state", {"Example.svelte": COUNTER}, stays_open
    ),
    "focus-before-render": Fault("same-document-transitions", {"await tick();": "void tick;"}, "focus is on"),
    "view-transition-selector-removed": Fault(
        "same-document-transitions", {"::view-transition-old(": "html::view-transition-old("}, "Unused CSS selector"
    ),
    "theme-selector-removed": Fault("dark-mode-toggle", {":root[data-theme": "html[data-theme"}, "Unused CSS selector"),
    "not-keyed": Fault("animate-element-entry-exit", {"as id (id)": "as id"}, "fade out"),
}
