"""Chromium acts as an app's oldest browsers do."""

import pytest

from eval.outcomes import projects
from eval.outcomes.grade.grading import older_browser
from eval.outcomes.grade.visiting import chromium
from eval.outcomes.visit.lacking import lacking

# Each turns the paragraph red only if the browser understands it.
UNKNOWN_CSS = [
    "body:has(p) p { color: red }",
    "body { p { color: red } }",
    "@container (min-width: 1px) { p { color: red } }",
    "@layer a { p { color: red } }",
    "@media (width > 1px) { p { color: red } }",
    "@supports (anchor-name: --a) { p { color: red } }",
    "@supports selector(:has(a)) { p { color: red } }",
    "p { color: light-dark(red, red) }",
    "p { color: rgb(from red r g b) }",
]
KNOWN_CSS = [
    "p::after { content: '{' } p { flex-direction:column; color: red }",
    "@supports (display: grid) { @media (min-width: 1px) { p:not(.open) { color: red } } }",
    "@supports not (field-sizing: content) { p { color: red } }",
]
UNKNOWN_SCRIPT = [
    "[].toSorted",
    "Object.groupBy",
    "window.structuredClone",
    "Intl.Segmenter",
    "AbortSignal.any",
    "document.startViewTransition",
    "document.body.showPopover",
    "document.body.checkVisibility",
    "'inert' in document.body",
    "'anchorName' in document.body.style",
    "CSS.supports('anchor-name', '--a')",
]


def test_what_is_lacking_follows_the_browserslist():
    oldest, newer = lacking(projects.browsers("vue")), lacking(projects.browsers("svelte"))
    assert "has" in oldest["selectors"] and "has" not in newer["selectors"]
    assert "Array.toSorted" in oldest["scripts"] and "Array.toSorted" not in newer["scripts"]
    assert "anchor-name" in newer["properties"] and "display" not in oldest["properties"]


@pytest.mark.slow
def test_features_are_switched_off():
    older = older_browser("vue")
    with chromium() as browser:
        current, page = browser.new_page(), browser.new_page()
        page.evaluate(older.start_up_script)

        def is_red(page, css):
            page.evaluate(
                "html => { document.body.innerHTML = html }", f"<style>body{{container-type:size}}{css}</style><p>a"
            )
            colour = page.evaluate("getComputedStyle(document.querySelector('p')).color")
            return colour in ("rgb(255, 0, 0)", "color(srgb 1 0 0)")  # the second is how a relative colour computes

        assert [css for css in UNKNOWN_CSS if not is_red(current, css) or is_red(page, css)] == []
        assert [css for css in KNOWN_CSS if not is_red(page, css)] == []
        for script in UNKNOWN_SCRIPT:
            assert current.evaluate(f"!!({script})") and not page.evaluate(older.misspell(f"!!({script})")), script
        assert page.evaluate("!!([].at && document.createElement('dialog').showModal && CSS.supports('display:grid'))")
