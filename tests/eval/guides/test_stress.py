"""The conditions, shown the code in which an audit found faults, and small examples with one planted."""

from contextlib import closing
from pathlib import Path

import pytest

from build.corpus.guides import read_guide
from build.corpus.written import LIBRARY
from eval.guides import prove
from eval.guides.stress.run import stress

pytestmark = pytest.mark.slow
AUDITED = Path(__file__).with_name("audited")


@pytest.fixture(scope="module")
def browser():
    with closing(prove.Browser("chromium")) as chromium:
        yield chromium


def audited(name):
    """The old code, under the id and so with the check of today's guide."""
    [current] = LIBRARY.glob(f"*/{name}.md")
    return read_guide(AUDITED / current.name, name, current.parent.name)


@pytest.mark.parametrize(
    ("name", "condition", "fault"),
    [
        ("animate-element-entry-exit", "additions", "Water the plants"),
        ("app-menus", "keyboard", 'never reach button "Save"'),
        ("async-form-submission", "additions", "HTMLInputElement"),
        ("breadcrumbs", "narrow", '"Home" is gone'),
        ("client-side-routing", "additions", "replaceState() sends GET /api/teas"),
        ("css-math", "flex-item", "ol.dial is squeezed"),
        ("iframe-sizing", "flex-item", "overflows beside a sidebar"),
        ("equal-width-text-lines", "flex-row", "h1.poster has no width"),
        ("fetch-retry-backoff", "feature-off", "never sends POST /api/orders"),
        ("highlight-text-ranges", "additions", "Matches: 6"),
        ("interest-triggered-tooltips", "late", "Hides it from your inbox"),
        ("interest-triggered-tooltips", "twice", "share anchor-name"),
        ("passkey-management", "empty", "wasn't confirmed"),
        ("push-notifications", "failing", "Failed to fetch"),
        ("viewport-aware-dropdowns", "feature-off", "no longer beside"),
    ],
)
def test_a_condition_finds_an_audited_fault(browser, name, condition, fault):
    [found] = stress(audited(name), browser, [condition])
    assert fault in found.detail


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("identify-inp-causes", "processing >= 290"),
        ("push-notifications", "At the door"),
    ],
)
def test_a_fault_that_needs_knowledge_of_the_task_fails_the_guides_own_check(browser, name, line):
    outcome = prove.prove(audited(name), browser)
    assert outcome.by_behaviour and line in outcome.detail


def test_a_fallback_that_drops_the_point_of_the_task_fails(browser, tmp_path):
    [current] = LIBRARY.glob("*/text-segmentation.md")
    (tmp_path / current.name).write_text(current.read_text().replace(": roughWords(text)", r": text.split(/\s+/)"))
    outcome = prove.prove(read_guide(tmp_path / current.name, current.stem, current.parent.name), browser)
    assert outcome.by_behaviour and outcome.detail.startswith("fallback: ") and "sentence" in outcome.detail


@pytest.mark.parametrize(
    ("name", "advice", "instead", "fault"),
    [
        ("css", "`Features.LightDark`", "nothing", "rgb(238, 238, 238)"),
        ("css", "`Features.LightDark`", "`Features.DarkLight`", "has no Features.DarkLight"),
        ("slider", ".slider:disabled {", ".slider..disabled {", "the build fails"),
    ],
)
def test_css_that_a_build_changes_or_refuses_is_a_fault(browser, tmp_path, name, advice, instead, fault):
    [current] = LIBRARY.glob(f"*/{name}.md")
    assert stress(read_guide(current, name, current.parent.name), browser, ["built"]) == []
    (tmp_path / current.name).write_text(current.read_text().replace(advice, instead))
    [found] = stress(read_guide(tmp_path / current.name, name, current.parent.name), browser, ["built"])
    assert fault in found.detail


def example(markup, styles="", script=""):
    return f"```html\n{markup}\n```\n\n```css\n{styles}\n```\n\n```js\n{script}\n```\n"


BUTTONS = '<button aria-pressed="true">One</button> <button aria-pressed="false">Two</button> <p></p>'
POPUP = '<button popovertarget="note">Open</button><div id="note" popover>Note</div>'
CARD = "<div><p>Green tea</p></div>"
BAR = "<header>Teas</header>"
PINNED = "header { position: sticky; top: 0; height: 60px; }"
SHORT_SCROLLER = "div { height: 100px; overflow: auto; } p { padding-top: 900px; }"
ATTACHED = "div { inset: auto; margin: 0; FAULT }"
LOADER = """let latest;
for (const button of document.querySelectorAll('button')) button.onclick = async () => {
  latest = button;
  await fetch('/example.js');
  if (FAULT) document.querySelector('p').textContent = button.textContent;
};"""
SENDER = """const button = document.querySelector('button');
button.onclick = () => { button.disabled = FAULT; fetch('/order', { method: 'POST' }); };"""
SLIDE = (
    "@media (FAULT) { p { animation: slide 1s; } } @keyframes slide { from { translate: 9px; } to { translate: 0; } }"
)
# A condition, an example, and what its FAULT is when it is wrong and when it is right.
PLANTED = [
    ("zoom", example(POPUP, "div { height: 500px; max-height: FAULT; }"), "none", "90dvh"),
    ("long-words", example(CARD, "div { display: grid; grid-template-columns: FAULT; }"), "1fr", "minmax(0, 1fr)"),
    ("hidden-labels", example(CARD, f"{SHORT_SCROLLER} div {{ position: FAULT; }}"), "static", "relative"),
    ("hidden", example(CARD, "FAULT { display: grid; }"), "div", "div:where(:not([hidden]))"),
    ("covered", example(BAR, f"{PINNED} :root {{ scroll-padding-top: FAULT; }}"), "auto", "70px"),
    ("dark", example(CARD, "div { background: white; color: FAULT; }"), "inherit", "black"),
    ("dark", example(CARD, "div { background: Canvas; color: FAULT; }"), "inherit", "CanvasText"),
    ("dark", example(BUTTONS, ":focus-visible { outline: 2px solid; color: FAULT; }"), "black", "inherit"),
    ("links", example(CARD, "div { background: white; color: black; color-scheme: FAULT; }"), "inherit", "light"),
    ("rtl", example(BUTTONS, "p { FAULT: 2rem; }"), "margin-left", "margin-inline-start"),
    ("keyboard", example(BUTTONS, "button { outline: FAULT; }"), "none", "revert"),
    ("reduced-motion", example(BUTTONS, SLIDE), "width > 0", "prefers-reduced-motion: no-preference"),
    ("forced-colours", example(BUTTONS, "[aria-pressed=true] { FAULT; }"), "box-shadow: 0 2px red", "font-weight: 700"),
    ("reset", example(POPUP, "div { FAULT }"), "", "margin: auto"),
    (
        "scroller",
        example(POPUP, ATTACHED),
        "top: 32px; left: 8px",
        "position-anchor: auto; position-area: bottom span-right",
    ),
    ("slow", example(BUTTONS, script=SENDER), "false", "true"),
    ("out-of-order", example(BUTTONS, script=LOADER), "true", "latest === button"),
]


@pytest.mark.parametrize(("condition", "text", "wrong", "right"), PLANTED, ids=[row[0] for row in PLANTED])
def test_a_condition_tells_a_planted_fault_from_its_fix(browser, tmp_path, condition, text, wrong, right):
    def faults(filling):
        (tmp_path / "planted.md").write_text(text.replace("FAULT", filling))
        # Any check with no routes or exemptions will do.
        return stress(read_guide(tmp_path / "planted.md", "breadcrumbs", "ui-components"), browser, [condition])

    [found] = faults(wrong)
    assert "couldn't be examined" not in found.detail
    assert faults(right) == []
