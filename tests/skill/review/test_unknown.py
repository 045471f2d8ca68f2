"""A name that no browser has is reported with today's, and a framework's own names are not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skill.compat.store import Store
from skill.review.engine import check_text
from skill.review.kinds.unknown_names import RENAMED, RENAMED_MEMBERS

PIECES = [*"(){}[]<>:;,.=?!'\"`@&#/ \n", "a", "if ", "try", "?.", "=>", " in ", "new ", "const ", "await ", "typeof "]
PIECES += ["navigator", "Temporal", ".share", "CSS.supports(", "@supports ", "@media ", "rgb(", "attr(", "content:"]
PIECES += ["linear-gradient(", "<div popover", "<style>", "<script>", "1px", "gap:", "::before", "style", "fetch("]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)


def fixes(name, text):
    return [finding.fix for finding in check_text(text, name, kinds=("unknown",)).findings]


@pytest.mark.parametrize(
    ("name", "text", "today"),
    [
        ("a.css", "a { inset-area: top }", "position-area"),
        ("a.scss", "a { b { position-try-options: flip-block } }", "position-try-fallbacks"),
        ("a.css", "@scroll-timeline a { source: auto }", "animation-timeline: scroll()"),
        ("a.css", "a { display: masonry }", "display: grid-lanes"),
        ("a.css", "a { position-try-fallbacks: flip-blok }", "flip-block"),
        ("a.css", "a:any(b) {}", ":is()"),
        ("a.css", "a { colr: red }", "color"),
        ("a.css", "a { display: flxe }", "flex"),
        ("a.css", "a { color: ligt-dark(red, blue) }", "light-dark()"),
        ("a.css", "a { field-sizing: automatic }", "one of content, fixed"),
        ("a.css", "a:focus-visble {}", ":focus-visible"),
        ("a.css", "dialog:backdrop {}", "::backdrop"),
        ("a.css", "@contianer (width > 0) {}", "@container"),
        ("a.css", "@media (prefers-color-schema: dark) {}", "prefers-color-scheme"),
        ("a.html", "<selectlist></selectlist>", "<select> with appearance: base-select"),
        ("a.html", "<dailog></dailog>", "<dialog>"),
        ("a.html", '<img loading="lasy">', "lazy"),
        ("a.jsx", 'x = <button invokeTarget="a" />', "commandfor"),
        ("a.jsx", "x = <a style={{ insetArea: 'top' }} />", "position-area"),
        ("a.svelte", '<button popovertraget="a"></button>', "popovertarget"),
        ("a.js", "Array.groupBy(a, f)", "Object.groupBy()"),
        ("a.js", "Promise.allSetled(a)", "allSettled"),
        ("a.js", "document.startViewTransiton(f)", "startViewTransition"),
        ("a.js", "event.transitionWhile(a)", "event.intercept()"),
        ("a.js", "window.ai.languageModel.create()", "LanguageModel"),
    ],
)
def test_todays_name_is_given(name, text, today):
    assert fixes(name, text) == [f"Use {today}."]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.css", "a { text-glow: 1px }"),
        ("a.css", "a:dragging {}"),
        ("a.html", "<tooltip>"),
        ("a.js", "Object.deepMerge(a)"),
    ],
)
def test_an_invented_name_is_reported(name, text):
    assert fixes(name, text) == ["Remove it, or look up the real name."]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.css", "a { inset-area: top; position-area: top; word-wrap: break-word; -moz-anything: 1; *zoom: 1 }"),
        (
            "a.css",
            "@tailwind base; @plugin 'a' { themes: all } a { @apply b; color: theme(colors.red); top: rem(1px) }",
        ),
        ("a.css", ":global(.a) { composes: b } :export { primary: red } a { filter: progid:A.B(c=1) }"),
        ("a.css", "a { animation: my-name 1s; grid-area: head; font: 1em Some Font; content: counter(a, b) }"),
        (
            "a.scss",
            "@use 'a'; a { font: { family: b } top: math.div(1, 2); #{$c}-top: 0; &:hover { color: darken(red, 1%) } }",
        ),
        ("a.css", "::-webkit-scrollbar-thumb:horizontal { top: 0 } .md\\:flex:--heading { top: 0 }"),
        ("a.less", ".a(@b:red) { color: @b }"),
        ("a.component.html", '<a popoverTitle="b" [titles]="c"></a>'),
        ("a.less", "a { .b(); &:extend(.c); color: fade(@d, 1%) }"),
        (
            "a.vue",
            '<template><transition><modal flex px-2 v-a:b="c" /></transition></template>'
            "<style>a:deep(b) { top: v-bind(c) }</style>",
        ),
        (
            "a.component.html",
            '<ng-container *ngIf="a"><input matInput [(ngModel)]="b" #c><a popover="Hello"></a></ng-container>',
        ),
        (
            "a.html",
            '<a x-data hx-get="/" itemprop="a" download><svg viewBox="0 0 1 1"><linearGradient/></svg><my-tag any>',
        ),
        (
            "a.jsx",
            "x = <mesh><input defaultValue='a' autoFocus ref={b} />"
            "<Box sx={{ mt: 1 }} style={{ elevation: 1 }} /></mesh>",
        ),
        ("a.js", "Object.extend = f; Object.extend(a); Reflect.getMetadata(b); window.dataLayer.push(c); a.flatten()"),
    ],
)
def test_the_names_of_tools_and_authors_are_let_through(name, text):
    assert fixes(name, text) == []


def test_every_replacement_is_in_the_data():
    store = Store()
    assert [key for _, key in (*RENAMED.values(), *RENAMED_MEMBERS.values()) if not store.has_key(key)] == []


@pytest.mark.parametrize(
    ("invented", "real"),
    [
        ("const a = useRef<HTMLDialogElement>(null); a.current?.openModal()", "querySelector"),
        ("navigator.clipboard.copy(a)", "addEventListener"),
        ("scheduler.yieldToMain()", "postTask"),
        ("Temporal.Now.timeZone()", "timeZoneId"),
        ("Array.partition<string>(a)", "from"),
    ],
)
def test_a_call_that_a_well_known_object_lacks_is_reported(invented, real):
    (finding,) = check_text(invented, "a.ts", kinds=("unknown",)).findings
    assert check_text(invented.replace(finding.rule, real), "a.ts", kinds=("unknown",)).findings == []


def written_out(name):
    """A file that has the name, and nothing else wrong."""
    if name.startswith("<"):
        return "a.html", name
    if name.startswith(("@", ":")):
        return "a.css", f"{name.replace('()', '(b)')} a {{ top: 0 }}"
    if RENAMED[name][1].startswith("html."):
        return "a.html", f"<input {name.replace(': ', '=')}>" if ": " in name else f'<button {name}="a">'
    declaration = f"color: {name[:-2]}(b)" if name.endswith("()") else name if ": " in name else f"{name}: b"
    return "a.css", f"a {{ {declaration} }}"


@pytest.mark.parametrize("name", RENAMED)
def test_each_withdrawn_name_is_reported_with_todays(name):
    path, text = written_out(name)
    assert [each.fix for each in check_text(text, path, kinds=("unknown",)).findings] == [f"Use {RENAMED[name][0]}."]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_broken_code_gives_findings_inside_the_text(text):
    for name in ("a.css", "a.jsx", "a.svelte"):
        found = check_text(text, name, target="safari 13", kinds=("unknown", "unsupported")).findings
        assert all(0 <= finding.offset <= len(text) for finding in found)


def test_what_does_no_harm_is_let_through():
    assert fixes("a.html", '<svg style="enable-background: new; -inkscape-font-specification: a"></svg>') == []
    assert fixes("a.css", "a { cursor: pointer; cursor: hand }") == []
    assert fixes("a.css", "a { cursor: hand }") == ["Use cursor: pointer."]
