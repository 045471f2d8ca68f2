"""Code from the kinds of application that `check` was noisy in. Each quiet case has a twin that is still reported."""

import json

import pytest

from skill.review.engine import check_paths

TARGET = "chrome 100, firefox 100, safari 15, ios 15"
COPY = "export const copy = (a) => a.toSorted();"
FIXED = "a { position: fixed; inset: 0; align-self: center }"
SHARE = "export function shareLink(url) { return navigator.share({ url }); }"


@pytest.fixture
def reported(tmp_path):
    def check(kind, files, packages=(), target=TARGET):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        (folder / ".git").mkdir(parents=True)
        manifest = {"dependencies": packages if isinstance(packages, dict) else dict.fromkeys(packages, "*")}
        for name, text in {"package.json": json.dumps(manifest), **files}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        return check_paths([str(folder)], target=target, kinds=(kind,)).findings

    return check


@pytest.mark.parametrize(
    ("package", "server", "browser"),
    [
        ("next", {"app/api/a/helper.ts": COPY}, {"app/a/helper.ts": COPY}),
        ("next", {"src/app/feed/route.ts": COPY}, {"src/lib/route.ts": COPY}),
        ("next", {"app/page.tsx": COPY}, {"app/page.tsx": f"'use client';\n{COPY}"}),
        ("next", {"a.ts": f"import 'server-only';\n{COPY}"}, {"a.ts": f"import 'client-only';\n{COPY}"}),
        ("@sveltejs/kit", {"src/lib/server/a.ts": COPY}, {"src/lib/servers/a.ts": COPY}),
        ("astro", {"src/pages/feed.ts": COPY}, {"src/scripts/feed.ts": COPY}),
        ("@remix-run/react", {"routes/a.ts": f"export const loader = a;\n{COPY}"}, {"routes/a.ts": COPY}),
        ("react", {"a.mjs": f"{COPY}\nprocess.exit(1);"}, {"a.mjs": f"{COPY}\nprocess.env.A;"}),
        (
            "next",
            {"lib/a.ts": COPY, "lib/b.ts": "export * from './a';", "app/api/route.ts": "import '@/lib/b';"},
            {"lib/a.ts": COPY, "ui/b.tsx": "import '@/lib/a';", "app/api/route.ts": "import '@/lib/a';"},
        ),
    ],
)
def test_server_code_is_not_judged_for_browsers(reported, package, server, browser):
    assert [len(reported("unsupported", files, [package])) for files in (server, browser)] == [0, 1]


@pytest.mark.parametrize(
    ("call", "count"),
    [
        ("if (navigator.share) shareLink(a);", 0),
        ("if (device.supports.share) shareLink(a);", 0),
        ("if (await isAvailable()) shareLink(a);", 0),
        ("if (a) shareLink(a);", 1),
        ("function b() { if (navigator.share) c(); }\nshareLink(a);", 1),
    ],
)
def test_a_helper_is_guarded_by_the_file_that_calls_it(reported, call, count):
    files = {"share.js": SHARE, "page.js": f"import {{ shareLink }} from './share';\n{call}"}
    assert len(reported("unsupported", files)) == count


@pytest.mark.parametrize(
    ("package", "name", "rewritten", "left"),
    [
        ("@angular/core", "a.scss", ":host-context(.a) { top: 0 }", "a:has(b) { top: 0 }"),
        ("vite", "a.css", "a { color: oklch(0.7 0.1 9) }", "a { color: oklch(0.7 0.1 var(--a)) }"),
        ("vite", "a.css", "a:dir(rtl) { top: 0 }", "a:has(b) { top: 0 }"),
        ("postcss-preset-env", "a.css", "@layer a;", "@container (min-width: 1px) {}"),
        ("autoprefixer", "a.css", "a { text-decoration: underline dotted }", "a { text-wrap: nowrap }"),
        (
            "vite",
            "a.js",
            "new Worker(new URL('w', import.meta.url), { type: 'module' })",
            "new Worker(w, { type: 'module' })",
        ),
        ("tailwindcss", "a.css", "@layer base {}", "@layer reset {}"),
        ("webcomponents.js", "a.html", "<p is='a-b'>", "<p popover>"),
    ],
)
def test_what_a_build_rewrites_is_not_reported(reported, package, name, rewritten, left):
    config = {"vite.config.js": "export default { build: { target: 'safari15' } }"}
    assert reported("unsupported", {name: rewritten}) != []
    assert [len(reported("unsupported", {**config, name: text}, [package])) for text in (rewritten, left)] == [0, 1]


def test_esbuild_leaves_the_colour_of_a_custom_property(reported):
    files = {"a.css": "a {\n color: lab(9 9 9);\n --a: lab(9 9 9) }"}
    assert [finding.line for finding in reported("unsupported", files, {"vite": "5"}, None)] == [3]


def test_babel_rewrites_a_class(reported):
    files = {"a.js": "class A {}"}
    assert [len(reported("unsupported", files, tools, "chrome 38")) for tools in ([], ["@babel/preset-env"])] == [1, 0]


def test_another_package_under_vites_name_is_not_an_old_vite(reported):
    files = {"a.js": "structuredClone(a)"}
    ranges = ("npm:vite-plus-core@^0.1.2", "^3")
    assert [len(reported("unsupported", files, {"vite": each}, None)) for each in ranges] == [0, 1]


@pytest.mark.parametrize("target", ["android 4", "edge 18", "ie 11"])
def test_the_oldest_html_and_css_is_not_missing_where_the_data_starts_late(reported, target):
    files = {"a.html": "<p style='text-align: center'><a href='/'>a</a></p>\n<p style='aspect-ratio: 1'>"}
    assert [finding.line for finding in reported("unsupported", files, target=target)] == [2]


@pytest.mark.parametrize(
    ("queries", "vue", "count"),
    [("last 2 versions", "3", 0), ("last 2 versions", "2", 1), ("last 2 versions, ie 11", "3", 1)],
)
def test_ie_counts_only_if_it_is_named_or_the_framework_runs_in_it(reported, queries, vue, count):
    files = {".browserslistrc": queries, "a.css": "a { top: var(--a) }"}
    assert len(reported("unsupported", files, {"vue": vue}, None)) == count


def test_an_old_nexts_default_has_ie_only_with_a_react_that_runs_in_it(reported):
    files, versions = {"a.css": "a { top: var(--a) }"}, ("18", "17")
    assert [len(reported("unsupported", files, {"next": "12", "react": each}, None)) for each in versions] == [0, 1]


@pytest.mark.parametrize(
    ("name", "quiet", "twin"),
    [
        ("a.js", "self.addEventListener('install', f); caches.open(a)", "caches.open(a)"),
        ("a.css", "a { top: env(safe-area-inset-top) }", "a { top: calc(1px + env(safe-area-inset-top)) }"),
    ],
)
def test_a_very_old_browser_loses_nothing_by_these(reported, name, quiet, twin):
    assert [bool(reported("unsupported", {name: text}, target="safari 10")) for text in (quiet, twin)] == [False, True]


def test_a_member_of_an_unknown_object_is_not_taken_for_the_windows(reported):
    files = {"a.js": "ready.then((registration) => registration.pushManager.subscribe())"}
    assert [len(reported("unsupported", files, target=each)) for each in ("chrome 120", "ios 15")] == [0, 1]


@pytest.mark.parametrize(
    "config",
    [{"vite.config.js": "export default { build: { target: chosen() } }"}, {".browserslistrc": "extends gone"}],
)
def test_a_new_feature_is_not_advised_where_the_target_is_in_doubt(reported, config):
    files = {**config, "a.js": "import 'react-textarea-autosize';\nimport a from 'autosize';\nconfirm(a);"}
    assert [finding.rule for finding in reported("legacy", files, {"vite": "8"}, None)] == ["native-dialog"]


def test_a_browser_that_has_part_of_a_feature_is_not_said_to_lack_it(reported):
    (finding,) = reported("unsupported", {"a.js": "Notification.permission.length"}, target="and_chr 120, ios 15")
    assert finding.message.endswith("is missing in iOS.")


def test_a_finding_names_the_layout_that_lacks_the_property(reported):
    (finding,) = reported("unsupported", {"a.css": "a { display: flex; gap: 1px }"}, target="safari 14")
    assert finding.message == "gap in flex layout is missing in Safari before 14.1."


@pytest.mark.parametrize(
    ("kind", "name", "quiet", "twin"),
    [
        ("unsupported", "a.js", "window.onbeforeinstallprompt = f", "document.onscrollend = f"),
        ("unsupported", "a.js", "document; editor.value.getHTML()", "document; box.getHTML()"),
        ("unsupported", "a.js", "colour.toHex()", "function a(b) { new Uint8Array(b); return b.toHex() }"),
        ("unsupported", "a.js", "new Set(); a.intersection = b", "new Set(); a.intersection(b)"),
        ("unsupported", "a.js", "a.style.userSelect = null", "a.style.userSelect = 'none'"),
        ("unsupported", "a.vue", "<template><b @click='restore(a)' /></template>", "<script>restore(a)</script>"),
        ("unsupported", "a.css", "a { --a: linear-gradient(red 0 0) }", "a { --a: linear-gradient(red) }"),
        ("unsupported", "a.css", "a { white-space: wrap }", "a { white-space: preserve }"),
        ("unsupported", "a.css", "a { top: env(titlebar-area-y, 0) }", "a { top: env(titlebar-area-y) }"),
        ("unsupported", "a.css", ":focus-visible { outline: none }", ":focus-visible { outline: solid }"),
        ("unsupported", "a.js", "if (indexedDB.databases) indexedDB.databases()", "indexedDB.databases()"),
        ("unsupported", "a.css", "a { align-self: start }", "a { display: flex; align-items: end }"),
        ("legacy", "a.js", "parent.postMessage({ type: 'ready' }, '*')", "parent.postMessage({ type }, '*')"),
        ("legacy", "a.html", "<!--[if mso]><![endif]--><center>a</center>", "<center>a</center>"),
        ("unsupported", "a.css", "a:fullscreen { top: 0 }", "a:fullscreen, b { top: 0 }"),
        ("unsupported", "a.css", FIXED.replace("inset", "top"), FIXED),
        ("unknown", "a.html", '<a href="{{ path "share" }}">', '<a href="a" share>'),
        ("unknown", "a.component.html", "<select2></select2>", "<selct></selct>"),
        ("unsupported", "a.css", "[dir=ltr] a { float: left } a { float: inline-start }", "a { float: inline-start }"),
        ("unknown", "a.css", "/* Kit 2.4.0, https://a.example, MIT licence */ a { top: none }", "a { top: none }"),
        ("unknown", "a.html", '<link href="{{ "css/style.css" }}">', '<link href="{{ a }}" hreflng="b">'),
        ("unknown", "a.css", "a { app-region: drag }", "a { app-area: drag }"),
        ("trap", "a.js", "() => { return [...a].toSorted(); }", "() => { [...a].toSorted(); }"),
        ("unsupported", "a.css", "a { text-wrap: nowrap; white-space: nowrap }", "a { text-wrap: nowrap }"),
        ("unsupported", "a.html", "<component :is='a'></component>", "<p is='a-b'>"),
        ("legacy", "a.js", "/*! Kit v2.6.8, MIT License */ a.substr(1)", "/* MIT License */ a.substr(1)"),
        ("unknown", "a.html", "<html dir='%dir%'>", "<html dir='dir'>"),
        ("unknown", "a.html", "<Avatar></Avatar>", "<avatar></avatar>"),
        ("unknown", "a.html", "<load src='a' />", "<load src='a'></load>"),
        ("unknown", "a.html", "<mount></mount><script>find('mount')</script>", "<mount></mount>"),
        ("unknown", "a.html", "<input type=\"{many ? 'checkbox' : 'radio'}\">", "<input type='many'>"),
        ("unknown", "a.css", "a { -webkit-user-drag: none; user-drag: none }", "a { user-drag: none }"),
        ("unknown", "a.css", "a { display: -webkit-box; display: box }", "a { display: box }"),
        ("unknown", "a.css", "a { -webkit-mask-composite: xor }", "a { mask-composite: xor }"),
        ("unknown", "a.scss", "@font-face { @if $a { src: url(a) } }", "a { src: url(a) }"),
        ("unknown", "a.scss", "@media ($a + -width: 1px) {}", "@media (mx-width: 1px) {}"),
        ("unknown", "a.vue", "<style lang='ts'>a { flexShrink: 0 }</style>", "<style>a { flexShrink: 0 }</style>"),
        ("legacy", "a.html", "<div onclick='a()'><b></b><input></div>", "<div onclick='a()'><b></b></div>"),
        ("legacy", "a.jsx", "<b><div onClick={(e) => e.stopPropagation()} /></b>", "<b><div onClick={a} /></b>"),
        ("legacy", "a.html", "<div class='datepicker' role='dialog'>", "<div class='login' role='dialog'>"),
        ("legacy", "a.css", ".a { height: 100vh; pointer-events: none }", ".a { height: 100vh }"),
        ("legacy", "a.css", ".popup:focus { outline: none }", ".card:focus { outline: none }"),
        ("legacy", "a.css", "a { transform: translateZ(0); /* Safari bug */ }", "a { transform: translateZ(0); }"),
        ("legacy", "a.js", "a = /iPhone/.test(navigator.userAgent)", "a = /iPhone|Android/.test(navigator.userAgent)"),
        ("legacy", "a.js", "// A bug\na = /Edge/.test(navigator.userAgent)", "a = /Edge/.test(navigator.userAgent)"),
        ("legacy", "a.js", "() => { if (innerWidth < 700) b() }", "() => { isMobile = innerWidth < 700 }"),
        ("legacy", "a.js", "console.log(JSON.parse(JSON.stringify(a)))", "save(JSON.parse(JSON.stringify(a)))"),
        ("legacy", "a.js", "a = b.className.replace('c', '')", "b.className = b.className.replace('c', '')"),
        ("legacy", "a.ts", "import type { Instance } from 'tippy.js'", "import tippy from 'tippy.js'"),
    ],
)  # fmt: skip
def test_a_lookalike_is_quiet_and_the_real_thing_is_reported(reported, kind, name, quiet, twin):
    target = "chrome 150" if kind == "legacy" else TARGET
    assert [len(reported(kind, {name: text}, target=target)) for text in (quiet, twin)] == [0, 1]


@pytest.mark.parametrize(
    ("quiet", "twin"),
    [
        ({"demo/a.js": "alert(a)"}, {"src/a.js": "alert(a)"}),
        (
            {"a.js": "$('a').fadeIn()", "b.js": "const $ = (a) => document.getElementById(a)"},
            {"a.js": "$('a').fadeIn()"},
        ),
        ({"a.css": "/* ! tailwindcss v3 */ a { --tw-a: 0; grid-gap: 0 }"}, {"a.css": "a { --tw-a: 0; grid-gap: 0 }"}),
        ({"testdata/a.js": "a.substr(1)"}, {"data/a.js": "a.substr(1)"}),
        ({"a.css": "a { grid-gap: 0 }\n" * 300, "a.scss": ""}, {"a.css": "a { grid-gap: 0 }", "a.scss": ""}),
        ({"a.css": "a { grid-gap: 0 }/*# sourceMappingURL=a.map */"}, {"a.css": "a { grid-gap: 0 }"}),
        ({"_thirdparty/a.js": "a.substr(1)"}, {"_utils/a.js": "a.substr(1)"}),
    ],
)
def test_where_old_code_lives_can_excuse_it(reported, quiet, twin):
    assert [bool(reported("legacy", files, target="chrome 150")) for files in (quiet, twin)] == [False, True]


def test_mantine_rewrites_light_dark_for_any_value(reported):
    files = {"a.css": "a { opacity: light-dark(1, 0.5) }"}
    assert [bool(reported("trap", files, tools)) for tools in (["postcss-preset-mantine"], [])] == [False, True]


def test_touch_scrolling_is_kept_for_an_ios_that_needs_it(reported):
    files = {"a.css": "a { -webkit-overflow-scrolling: touch }"}
    assert [len(reported("legacy", files, target=each)) for each in ("ios 12", "ios 13")] == [0, 1]


def test_postcss_reads_the_old_nesting_rule(reported):
    files = {"a.css": "a { @nest b & { top: 0 } }"}
    assert [len(reported("unknown", files, tools)) for tools in (["postcss-nesting"], [])] == [0, 1]


@pytest.mark.parametrize(
    ("kind", "name", "quiet", "twin"),
    [
        ("unsupported", "a.js", "$(document).popover({})", "document.body.firstChild.popover = 'auto'"),
        ("unsupported", "a.css", "a:hover { scale: 1.1 }", "a { scale: 1.1 }"),
        ("unsupported", "a.css", "@keyframes a { to { rotate: 1turn } }", "@layer a { b { rotate: 90deg } }"),
        ("unsupported", "a.css", "a { mask-mode: alpha }", "a { mask-mode: luminance }"),
        ("unsupported", "a.ts", "Response.json(a)", "self.onfetch = (a) => a.respondWith(Response.json(b))"),
        ("legacy", "a.component.html", '<div mat-tab-link (click)="a()">A</div>', '<div (click)="a()">A</div>'),
        ("legacy", "a.css", "@media (-ms-high-contrast: none) { a {} }", "@media (-ms-high-contrast: active) { a {} }"),
    ],
)
def test_a_look_alike_is_not_reported(reported, kind, name, quiet, twin):
    assert [bool(reported(kind, {name: text}, ["next"], "chrome 100, safari 16")) for text in (quiet, twin)] == [
        False,
        True,
    ]
