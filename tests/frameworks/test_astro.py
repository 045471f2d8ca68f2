"""The Astro guide's components under the real `<ClientRouter />`, beside their naive adaptations."""

import pytest

from eval.frameworks.apps import install, workspace
from eval.frameworks.cases import altered, code_files, guide_text
from eval.frameworks.sites import build_site, inside, manifest, visit
from eval.frameworks.transitions import record_transition

pytestmark = pytest.mark.slow
TOOLS = ["astro/bin/astro.mjs check", "astro/bin/astro.mjs build"]
PAGE = """---
import CopyButton from '../../VARIANT/src/components/CopyButton.astro';
import PageChanges from '../../VARIANT/src/components/PageChanges.astro';
---
<html lang="en">
  <head><meta charset="utf-8" /><title>TITLE</title><PageChanges /></head>
  <body><h1>TITLE</h1><a href="TARGET.html">Go</a><CopyButton text="one" /><CopyButton text="two" /></body>
</html>
"""
# What the plain guides' scripts do.
PLAIN_BUTTON = """---
interface Props { text: string }
---
<button type="button" data-text={Astro.props.text}>Copy</button>
<script>
  const button = document.querySelector('button')!;
  button.addEventListener('click', () => navigator.clipboard.writeText(button.getAttribute('data-text')!));
</script>
"""
ON_PAGE_LOAD = {"<script>": "<script>document.addEventListener('EVENT', () => {", "</script>": "});</script>"}
BUTTON = "src/components/CopyButton.astro"
# Gives what clicking each button put on the clipboard, which a headless browser doesn't have.
COPIED = """
const copied = [];
navigator.clipboard.writeText = async text => { copied.push(text); };
for (const button of $$('button')) button.click();
return copied;
"""


def started_by(event):
    return altered({BUTTON: PLAIN_BUTTON}, {old: new.replace("EVENT", event) for old, new in ON_PAGE_LOAD.items()})


@pytest.fixture(scope="module")
def page():
    install()
    ours = code_files(guide_text("astro"))
    variants = {
        "ours": ours,
        "two-buttons": altered(ours, {"<button ": '<button type="button" disabled>Share</button><button '}),
        "plain": ours | {BUTTON: PLAIN_BUTTON},
        "dom-loaded": ours | started_by("DOMContentLoaded"),
        "page-load": ours | started_by("astro:page-load"),
        "no-swap": altered(ours, {"astro:before-swap": "never"}),
        "scoped": altered(ours, {" is:global": ""}),
    }
    files = manifest("astro")
    for name, components in variants.items():
        files |= inside(f"src/{name}", components)
        for title, target in (("start", "next"), ("next", "start")):
            text = PAGE.replace("VARIANT", name).replace("TITLE", title).replace("TARGET", target)
            files[f"src/pages/{name}/{title}.astro"] = text
    with workspace("astro", files) as folder:
        site = build_site(folder, *TOOLS)
    with visit(site) as tab:
        yield tab


def follow_link(page):
    seen = record_transition(page, "h1", lambda: page.click("a"))
    assert seen["old"] != seen["new"]
    return seen


@pytest.mark.parametrize(
    ("variant", "at_first", "later"),
    [
        ("ours", ["one", "two"], ["one", "two"]),
        ("two-buttons", ["one", "two"], ["one", "two"]),
        ("plain", ["one"], []),
        ("dom-loaded", ["one"], []),
        ("page-load", ["one"], ["one"]),
    ],
)
def test_which_buttons_work_after_client_navigation(page, variant, at_first, later):
    page.goto(f"/{variant}/start.html")
    assert page.run(COPIED) == at_first
    for _ in ("away", "back"):
        follow_link(page)
        assert page.run(COPIED) == later


@pytest.mark.parametrize(("variant", "theme"), [("ours", "dark"), ("no-swap", None)])
def test_the_router_drops_the_theme_unless_it_is_copied(page, variant, theme):
    page.goto(f"/{variant}/start.html")
    page.run("localStorage.scheme = 'dark'")
    page.goto(f"/{variant}/start.html")
    assert page.style("html", "color-scheme") == "dark"
    follow_link(page)
    assert page.js("$('html').getAttribute('data-theme')") == theme


@pytest.mark.parametrize(("variant", "applies"), [("ours", True), ("scoped", False)])
def test_a_view_transition_rule_applies_only_from_a_global_style(page, variant, applies):
    page.goto(f"/{variant}/start.html")
    assert follow_link(page)["animationDuration"].startswith("0.15s") == applies
