"""Code that looks like a guard and is none. Each reported case has a twin that is one, and stays quiet."""

import json

import pytest

from skill.review.engine import check_text

TARGET = "chrome 111, firefox 115, safari 16.4, ios 16.4"
GROUP = "Object.groupBy(a, b)"
SHARE = "navigator.share(a)"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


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
        (f"if (!availableTags.length) return\n{GROUP}", f"if (!isApiAvailable) return\n{GROUP}"),
        (f"if (product.available) {GROUP}", f"if (device.supported) {GROUP}"),
        (f"if (supportTickets) {GROUP}", f"if (hasBrowserSupport) {GROUP}"),
        (f"if (event.nativeEvent) {GROUP}", f"if (isNative) {GROUP}"),
        (f"if (isShareOpen) {SHARE}", f"if (isShareEnabled) {SHARE}"),
        # A read that can't bear undefined
        ("const { saveData } = navigator.connection", "const { saveData } = navigator.connection ?? {}"),
        ("const a = navigator.connection; b(a.saveData)", "const a = navigator.connection; b(a?.saveData)"),
        ("const a = new Intl.Segmenter;", "const a = Intl.Segmenter;"),
        ("if (new URLSearchParams(a).size) b()", "const a = new URLSearchParams(b); c(a.size ?? [...a].length)"),
        # A `catch` that is there for the network
        ("try { await fetch(a, { signal: AbortSignal.any(b) }) } catch { c() }", "try { AbortSignal.any(b) } catch {}"),
        # A namesake that is no polyfill
        (f"state.groupBy = 'day'; {GROUP}", f"(Object as any).groupBy ??= c; {GROUP}"),
        ("const showPopover = () => a.showPopover()", "const a = { showPopover: b }; a.showPopover()"),
        ("function togglePopover() { a.togglePopover() }", "const audioTracks = a.audioTracks()"),
        # What a cast or a canvas hides
        ("(navigator as any).share(a)", "if ((navigator as any).share) (navigator as any).share(a)"),
        (
            "const a = b.getContext('2d')!; a.filter = c",
            "const a = b.getContext('2d'); if ('filter' in a) a.filter = c",
        ),
        # Partial support that throws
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
