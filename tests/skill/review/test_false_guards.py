"""Code that looks like a guard and is none. Each reported case has a twin that is one, and stays quiet."""

import json

import pytest

from skill.review.engine import check_text

TARGET = "chrome 111, firefox 115, safari 16.4, ios 16.4"
GROUP = "Object.groupBy(a, b)"
SHARE = "navigator.share(a)"

pytestmark = pytest.mark.usefixtures("project")


def findings(name, text, target=TARGET):
    return check_text(text, name, target=target, kinds=("unsupported",)).findings


@pytest.mark.parametrize(
    ("unguarded", "guarded"),
    [
        # A call with type arguments
        ("const a = Promise.withResolvers<void>()", "const a = Promise.withResolvers?.<void>()"),
        ("Object.groupBy<string, { id: Map<A, B> }>(a, b)", "const a = navigator.deviceMemory < 4 && b > (c)"),
        # A member whose own name reads like a flag
        ("if (URL.canParse(a)) b()", "if (URL.canParse && URL.canParse(a)) b()"),
        ("if (new Set(a).isSubsetOf(b)) c()", "if (new Set(a).isSubsetOf?.(b)) c()"),
        (f"if (navigator.canShare(a)) {SHARE}", f"if (navigator.canShare?.(a)) {SHARE}"),
        # A name that has a flag's word in it
        (f"if (!availableTags.length) return\n{SHARE}", f"if (!isApiAvailable) return\n{SHARE}"),
        (f"if (product.available || product.isAvailable) {SHARE}", f"if (device.supported) {SHARE}"),
        (f"if (supportTickets) {SHARE}", f"if (hasBrowserSupport) {SHARE}"),
        (f"if (event.nativeEvent) {SHARE}", f"if (isNative) {SHARE}"),
        (f"if (isSupportedFile) {GROUP}", f"if (hasGroupBy) {GROUP}"),
        (f"if (isShareOpen) {SHARE}", f"if (isShareEnabled) {SHARE}"),
        # A read that can't bear undefined
        ("const { saveData } = navigator.connection", "const { saveData } = navigator.connection ?? {}"),
        ("const a = navigator.connection; b(a.saveData)", "const a = navigator.connection; b(a?.saveData)"),
        ("const a = new Intl.Segmenter;", "const a = Intl.Segmenter;"),
        ("if (new URLSearchParams(a).size) b()", "const a = new URLSearchParams(b); c(a.size ?? [...a].length)"),
        # A test that throws where the name is missing
        ("requestIdleCallback?.(a)", "globalThis.requestIdleCallback?.(a)"),
        ("if (scheduler?.yield) a()", "if (typeof scheduler !== 'undefined' && scheduler?.yield) a()"),
        ("if (Temporal) Temporal.Now.instant()", "if (window.Temporal) Temporal.Now.instant()"),
        # A `catch` that is there for something else
        (f"try {{ {SHARE} }} catch (b) {{ if (c(b)) throw b }}", f"try {{ {SHARE} }} catch (b) {{ if (c(b)) d() }}"),
        ("try { await fetch(a, { signal: AbortSignal.any(b) }) } catch { c() }", "try { AbortSignal.any(b) } catch {}"),
        # A namesake that is no polyfill
        (f"state.groupBy = 'day'; {GROUP}", f"(Object as any).groupBy ??= c; {GROUP}"),
        (f"Object.defineProperty(a, 'b', c); {GROUP}", f"Object.defineProperty(Object, 'groupBy', c); {GROUP}"),
        ("const showPopover = () => a.showPopover()", "const a = { showPopover: b }; a.showPopover()"),
        ("function togglePopover() { a.togglePopover() }", "const audioTracks = a.audioTracks()"),
        # What a cast or a canvas hides
        ("(navigator as any).share(a)", "if ((navigator as any).share) (navigator as any).share(a)"),
        (
            "const a = b.getContext('2d')!; a.filter = c",
            "const a = b.getContext('2d'); if ('filter' in a) a.filter = c",
        ),
        ("new TextEncoder().encode(a).toBase64()", "new Encoder().encode(a).toBase64()"),
        (
            "function a(b: Response) { for await (c of b.body!) d() }",
            "function a(b: E) { for await (c of b.body!) d() }",
        ),
        ("function a(b: ReadableStream<C>) { for await (d of b) e() }", "function a(b: ReadableStream<C>) { e(b) }"),
        # What ends something that was started under a test
        ("cancelIdleCallback(a)", "a = window.requestIdleCallback?.(b); cancelIdleCallback(a)"),
        # Partial support that throws
        (
            "if (navigator.serviceWorker) Notification.permission",
            "if ('PushManager' in window) Notification.permission",
        ),
        ("Notification.requestPermission()", "if ('Notification' in window) Notification.requestPermission()"),
        ("a.requestFullscreen()", "if (document.fullscreenEnabled) a.requestFullscreen()"),
        # An answer that is kept in state
        (f"log('share' in navigator); {SHARE}", f"setReady('share' in navigator); {SHARE}"),
        (f"if ('share' in navigator) log(true); {SHARE}", f"if ('share' in navigator) setReady(true); {SHARE}"),
    ],
)
def test_in_script(unguarded, guarded):
    assert [len(findings("a.ts", text)) for text in (unguarded, guarded)] == [1, 0]


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("a.svelte", "{#if CONDITION}<button onclick={() => navigator.share(a)}>A</button>{/if}"),
        ("a.vue", '<template><button v-if="CONDITION" @click="go" /></template><script>navigator.share(a)</script>'),
    ],
)
def test_a_template_may_hold_the_test(name, template):
    conditions = ("isOpen", "navigator.share", "canShare")
    assert [len(findings(name, template.replace("CONDITION", each))) for each in conditions] == [1, 0, 0]


def test_an_earlier_value_is_no_fallback_for_one_with_a_variable():
    assert findings("a.css", "a { color: red; color: oklch(from red l c h) }") == []
    (finding,) = findings("a.css", "a { color: red; color: oklch(from var(--b) l c h) }")
    assert finding.fix.startswith("Put it under @supports")


def test_no_build_adds_a_prefix_to_line_clamp(project):
    (project / "package.json").write_text(json.dumps({"devDependencies": {"autoprefixer": "*"}}))
    assert [finding.fix for finding in findings("a.css", "a { line-clamp: 2 }")] == [
        "Put -webkit-line-clamp before it."
    ]
    assert findings("a.css", "a { -webkit-line-clamp: 2; line-clamp: 2 }") == []


def test_what_an_iphone_lacks_matters_only_to_a_target_with_ios():
    assert findings("a.js", "a.requestFullscreen()")[0].message.endswith("is missing in iOS on an iPhone.")
    assert findings("a.js", "a.requestFullscreen()", "chrome 111, safari 16.4") == []


@pytest.mark.parametrize(
    ("name", "needed", "spared"),
    [
        ("a.svelte", '<dialog closedby="any"></dialog>', '<dialog closedby="any" onclick={closeOutside}></dialog>'),
        ("a.tsx", '<dialog closedby="any" onClose={a} />', '<dialog closedby="any" onClick={a} />'),
        (
            "a.vue",
            '<template><dialog closedby="any" /></template>',
            '<template><dialog closedby="any" @click.self="a" /></template>',
        ),
        ("a.css", "a::details-content { content-visibility: visible }", "a::details-content { height: 0 }"),
        ("a.css", "a:user-invalid, a:invalid { top: 0 }", "a:user-invalid { top: 0 } a:invalid { top: 0 }"),
        ("a.css", "a { field-sizing: content }", "a { field-sizing: contents; corner-shape: squircle }"),
        ("a.css", "mark, ::highlight(a) { color: red }", "::highlight(a) { color: red }"),
    ],
)
def test_in_markup_and_styles(name, needed, spared):
    assert [len(findings(name, text)) for text in (needed, spared)] == [1, 0]


@pytest.mark.parametrize(("condition", "count"), [("features.sharing", 0), ("settings.sharing", 1)])
def test_an_imported_answer_is_followed(project, condition, count):
    (project / "package.json").write_text("{}")
    (project / "features.ts").write_text(
        "export const settings = a;\nexport const features = { sharing: 'share' in navigator };"
    )
    text = f"import {{ features, settings }} from './features';\nif ({condition}) {SHARE}"
    assert len(findings("a.ts", text)) == count


@pytest.mark.parametrize(
    ("name", "text", "start"),
    [
        ("a.js", "new Map(a).values().map(b)", "An iterator's map() is missing"),
        (
            "a.css",
            "@scope (a) { b { top: 0 } }",
            "@scope is missing in Chrome before 118, Firefox before 146, Safari before 17.4",
        ),
    ],
)
def test_a_message_says_just_what_is_missing(name, text, start):
    assert findings(name, text)[0].message.startswith(start)
