"""What the target lacks is reported, unless something makes up for it."""

import json

import pytest

from skill.review.engine import check_paths, check_text

TARGET = "chrome 110, firefox 110, safari 16"

pytestmark = pytest.mark.usefixtures("project")


def findings(name, text, target=TARGET):
    return check_text(text, name, target=target, kinds=("unsupported",)).findings


@pytest.mark.parametrize(
    ("name", "text", "ending"),
    [
        ("a.css", "a { field-sizing: content }", "field-sizing"),
        ("a.css", "a { color: light-dark(red, blue) }", "light-dark"),
        ("a.css", "a { user-select: none }", "user-select"),
        ("a.css", "a { & b { top: 0 } }", "nesting"),
        ("a.css", "@supports (display: grid) { a { anchor-name: --a } }", "anchor-name"),
        ("a.css", "@supports not (display: grid) { a:has(b) { top: 0 } }", "has"),
        ("a.css", "a { color: light-dark(red, blue); color: red }", "light-dark"),
        ("a.css", "@media (min-width: 1px) { a { field-sizing: content } }", "field-sizing"),
        ("a.scss", "a { &:user-invalid { top: $b } }", "user-invalid"),
        ("a.less", "@media (width > @a) { a { top: 0 } }", "range_syntax"),
        ("a.html", '<div popover="hint">', "popover"),
        ("a.vue", '<template><dialog :closedby="how" /></template>', "closedby"),
        ("a.svelte", "<script>let a = Object.groupBy(b, c)</script>", "groupBy"),
        ("a.astro", "<script>URL.parse(a)</script>", "parse_static"),
        ("a.tsx", "const a = <b style={{ fieldSizing: 'content' }} />", "field-sizing"),
        ("a.ts", "const A = styled.a`width: stretch;`", "stretch"),
        ("a.css", "@property --a {\n syntax: '*';\n inherits: false\n}", "property"),
        ("a.css", "select, ::picker(select) { color: red }", "picker"),
        ("a.js", "function a(b: Map<c, d>) { b.keys().filter(e) }", "filter"),
        ("a.js", "items.toSorted()", "toSorted"),
        ("a.js", "const a = new Set(); b.union(a)", "union"),
        ("a.js", "menu.current?.showPopover()", "showPopover"),
        ("a.js", "function share() { navigator.share(a) }", "share"),
        ("a.js", "async function a() { for await (const b of (await fetch(c)).body) d(b) }", "@@asyncIterator"),
        ("a.js", "new Set(a).union(b)", "union"),
        ("a.js", "requestIdleCallback(f)", "requestIdleCallback"),
        ("a.js", "a.addEventListener('scrollend', f)", "scrollend_event"),
        ("a.js", "const a = /(?<=a)b/", "lookbehind_assertion"),
        ("a.js", "if (window.fetch) document.startViewTransition(f)", "startViewTransition"),
        ("a.js", "if (document.startViewTransition) { a() }\ndocument.startViewTransition(f)", "startViewTransition"),
        ("a.js", "function a() { if (!window.Temporal) return }\nfunction b() { Temporal.Now.instant() }", "Temporal"),
    ],
)
def test_it_is_reported_once(name, text, ending):
    assert [finding.key.rpartition(".")[2] for finding in findings(name, text)] == [ending]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.css", "@supports (field-sizing: content) { a { field-sizing: content } }"),
        ("a.css", "@supports selector(:has(a)) { a:has(b) { top: 0 } }"),
        ("a.css", "@supports (anchor-name: --a) { a { color: light-dark(red, blue); top: anchor(top) } }"),
        ("a.css", "a { field-sizing: content } @supports not (field-sizing: content) { a { width: 9em } }"),
        ("a.css", "a { color: red; color: light-dark(red, blue) }"),
        ("a.css", "a { background-color: red; background: light-dark(red, blue) }"),
        ("a.css", "a { -webkit-user-select: none; user-select: none }"),
        ("a.css", "a { text-wrap: balance; cursor: pointer; font-family: ui-rounded, serif }"),
        ("a.css", "a::-webkit-scrollbar { -webkit-line-clamp: 2 }"),
        ("a.scss", "@function a($b) { @return round($b) } a { b { top: rem(16px) } }"),
        (
            "a.html",
            '<img fetchpriority="high"><a popover></a><script>if (!("popover" in HTMLElement.prototype)) a()</script>',
        ),
        ("a.vue", '<script setup>await a()</script><template><component :is="a" /></template>'),
        ("a.vue", '<template><a v-for="b in navigation.items" /></template>'),
        ("a.css", "a { -webkit-mask: url(b) 0 0 / contain; mask: url(b) 0 0 / contain }"),
        ("a.astro", "---\nconst a = Object.groupBy(b, c)\n---\n<p>{a.toSorted()}</p>"),
        ("a.js", "if (document.startViewTransition) document.startViewTransition(f); else f()"),
        ("a.js", "function a() {\n  if (!('gpu' in navigator)) return\n  navigator.gpu.requestAdapter()\n}"),
        ("a.js", "typeof requestIdleCallback === 'function' ? requestIdleCallback(f) : setTimeout(f)"),
        ("a.js", "const ok = 'share' in navigator\nfunction a() { navigator.share(b) }"),
        ("a.js", "function a() { scheduler.yield() }\nif (globalThis.scheduler?.yield) a()"),
        ("a.js", "import { canShare } from './a'; if (canShare) navigator.share(b)"),
        ("a.js", "a.showPopover?.(); navigator.wakeLock?.request('screen')"),
        ("a.js", "try { navigator.share(a) } catch { copy(a) }"),
        ("a.js", "window.requestIdleCallback ??= setTimeout; requestIdleCallback(f)"),
        ("a.js", "import { Temporal } from 'temporal-polyfill'; Temporal.Now.instant()"),
        ("a.js", "function a(navigation, { scheduler }) { navigation.navigate(b); scheduler.yield() }"),
        ("a.js", "z.union([a]); editor.getHTML(); this.showPopover(); // items.toSorted()"),
        ("a.js", "import fs from 'node:fs'; items.toSorted()"),
        ("a.js", "if ('Translator' in window) button.hidden = false\nbutton.onclick = () => Translator.create(a)"),
        ("a.js", "globalThis.requestIdleCallback = (f) => setTimeout(f); a.focus({ preventScroll: true })"),
        ("a.css", "@media (forced-colors: active) { a { color: AccentColor } }"),
        ("a.css", "select, ::picker(select) { appearance: base-select } select { appearance: base-select }"),
        ("a.css", "select:open::picker-icon { rotate: 180deg } option::checkmark { color: red }"),
        ("a.vue", "<style lang = 'scss'>a { b { top: 0 } }</style>"),
        ("a.vue", '<template><v-select @search="a" /></template>'),
        ("a.js", "if (window?.performance?.memory?.usedJSHeapSize) a(window.performance.memory.usedJSHeapSize)"),
        ("a.js", "require.context('.').keys().map(a); document.execCommand('paste')"),
        ("a.css", "@font-face { font-feature-settings: 'calt' 0 } a { white-space-collapse: collapse }"),
        ("a.js", "import { Set } from 'immutable'; Set(a).union(b)"),
        ("a.css", "_:future, :root a { top: 0 } a { position: absolute; align-self: stretch; text-overflow: '' }"),
        ("a.css", "a { gap: --spacing(4); color: --alpha(red / 50%) }"),
        ("a.ts", "let a: Temporal.PlainDate; let b: URLPattern"),
    ],
)
def test_it_stays_quiet(name, text):
    assert findings(name, text) == []


@pytest.mark.parametrize(
    ("package", "name", "text"),
    [
        ("autoprefixer", "a.css", "a { user-select: none }"),
        ("postcss-nesting", "a.css", "a { & b { top: 0 } }"),
        ("@babel/preset-env", "a.js", "class A { static {} }"),
        ("vite-plugin-functions-mixins", "a.css", "a { top: --half(1px) }"),
        ("postcss-custom-media", "a.css", "@custom-media --a (color);"),
        ("core-js", "a.js", "items.toSorted()"),
    ],
)
def test_what_the_build_supplies_is_not_reported(project, package, name, text):
    for folder, dependencies in {"with": {package: "*"}, "without": {}}.items():
        (project / folder).mkdir()
        (project / folder / "package.json").write_text(json.dumps({"devDependencies": dependencies}))
    assert [len(findings(f"{folder}/{name}", text)) for folder in ("with", "without")] == [0, 1]


def test_a_polyfill_that_another_file_loads_guards_the_markup(project):
    (project / "a.html").write_text("<button commandfor=a>")
    assert len(check_paths(["a.html"], target=TARGET, kinds=("unsupported",)).findings) == 1
    (project / "b.js").write_text("if (!('commandForElement' in HTMLButtonElement.prototype)) import('./c.js')")
    assert check_paths(["a.html"], target=TARGET, kinds=("unsupported",)).findings == []


def test_a_finding_names_the_browsers_the_fix_and_the_guide():
    (prefixed,) = findings("a.css", "a {\n  backdrop-filter: blur(1px)\n}")
    assert (prefixed.line, prefixed.message) == (2, "backdrop-filter is missing in Safari before 18.")
    assert prefixed.fix == "Put -webkit-backdrop-filter before it."
    (relative,) = findings("a.css", "a { color: rgb(from red r g b) }")
    assert relative.message.startswith("rgb() (relative syntax) is missing in ")
    assert findings("a.css", "a { field-sizing: content }")[0].guide.endswith("fit-contents#fallback")


def test_a_target_that_has_it_gets_no_finding():
    assert findings("a.js", "items.toSorted()", "chrome 110") == []


@pytest.mark.parametrize(
    ("manifest", "name", "count"),
    [({"exports": "./a"}, "a.scss", 0), ({"exports": "./a"}, "a.css", 1), ({"private": True}, "a.scss", 1)],
)
def test_prefixes_are_left_to_the_unseen_build_of_a_library(project, manifest, name, count):
    (project / "package.json").write_text(json.dumps(manifest))
    assert len(findings(name, "a { user-select: none }")) == count


@pytest.mark.parametrize(("vite", "count"), [("^5.4.0", 1), ("^7.3.0", 0)])
def test_media_ranges_are_rewritten_by_later_vites(project, vite, count):
    (project / "package.json").write_text(json.dumps({"devDependencies": {"vite": vite}}))
    assert len(findings("a.css", "@media (width < 30em) { a { top: 0 } }", None)) == count


def test_old_css_is_not_missing_in_a_browser_built_on_chromium():
    assert findings("a.css", "a { display: flex; justify-content: right }", "op_mob 80") == []
    assert len(findings("a.css", "a { field-sizing: content }", "op_mob 80")) == 1


def test_a_rule_that_only_hides_the_focus_ring_may_be_dropped():
    assert findings("a.css", "a:focus:not(:focus-visible) { outline: none }", "safari 14") == []
    assert len(findings("a.css", "a:focus, a:focus-visible { color: red }", "safari 14")) == 1


def test_a_default_target_has_no_version_that_was_never_released(project):
    (project / "package.json").write_text(json.dumps({"devDependencies": {"vite": "^5.4.0"}}))
    assert findings("a.css", "a { width: min(1px, 2vw) }", None) == []
