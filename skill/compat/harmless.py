"""Features whose absence breaks nothing."""

from __future__ import annotations

PHONES: tuple[str, ...] = (
    "chrome_android",
    "firefox_android",
    "safari_ios",
    "webview_android",
    "webview_ios",
    "opera_android",
)
PHONES += ("samsunginternet_android", "oculus")
DESKTOPS = ("chrome", "edge", "firefox", "safari", "opera", "ie")


def under(prefix: str, names: str) -> list[str]:
    return [prefix + name for name in names.split()]


# These mean nothing on some devices, and the data counts that as a lack of support there.
IDLE_ON = {
    **dict.fromkeys(under("api.Element.", "wheel_event mousewheel_event auxclick_event dblclick_event"), PHONES),
    **dict.fromkeys(under("api.Element.touch", "start_event move_event end_event cancel_event"), DESKTOPS),
    **dict.fromkeys(under("api.", "TouchEvent Touch TouchList"), DESKTOPS),
    **dict.fromkeys(under("css.properties.", "cursor resize"), PHONES),
    **dict.fromkeys(under("html.global_attributes.", "title accesskey"), PHONES),
    **dict.fromkeys(under("css.properties.", "-webkit-tap-highlight-color -webkit-touch-callout"), DESKTOPS),
    **dict.fromkeys(under("html.", "elements.meta.name.viewport elements.input.capture"), DESKTOPS),
    **dict.fromkeys(under("html.global_attributes.", "autocapitalize inputmode enterkeyhint"), DESKTOPS),
}
# Without these, a page only looks plainer or runs slower. Each stands for the keys under it too.
HARMLESS = {
    *IDLE_ON,
    *under(
        "api.",
        """Element.contextmenu_event HTMLElement.focus.options_preventScroll_parameter HTMLVideoElement.playsInline
        Element.scrollIntoView.options_parameter Element.scrollTo.options_behavior_parameter
        Element.scrollBy.options_behavior_parameter Window.scrollTo.options_behavior_parameter
        HTMLVideoElement.disablePictureInPicture""",
    ),
    *under(
        "css.properties.",
        """accent-color caret-color caret-shape caret-animation content-visibility will-change text-rendering
        font-smooth font-optical-sizing font-size-adjust font-synthesis font-synthesis-weight font-synthesis-style
        font-variant-emoji hanging-punctuation hyphens hyphenate-character hyphenate-limit-chars image-rendering
        interpolate-size orphans widows overflow-anchor overscroll-behavior overscroll-behavior-x
        overscroll-behavior-y overscroll-behavior-block overscroll-behavior-inline print-color-adjust
        forced-color-adjust scroll-behavior scroll-snap-stop scrollbar-color scrollbar-gutter scrollbar-width
        text-autospace text-spacing-trim text-decoration-skip-ink text-decoration-skip text-underline-offset
        text-underline-position text-size-adjust text-decoration-thickness text-wrap.balance text-wrap.pretty
        text-wrap.stable text-wrap.wrap text-wrap-style text-justify word-break.auto-phrase view-transition-name
        view-transition-class transition-behavior overlay corner-shape contain-intrinsic-size contain-intrinsic-height
        contain-intrinsic-width contain-intrinsic-block-size contain-intrinsic-inline-size break-after break-before
        break-inside page-break-after page-break-before page-break-inside box-decoration-break speak speak-as
        touch-action.manipulation -webkit-user-drag -moz-force-broken-image-icon
        dynamic-range-limit text-overflow.string""",
    ),
    *under(
        "css.selectors.",
        """selection marker target-text search-text spelling-error grammar-error view-transition view-transition-group
        view-transition-image-pair view-transition-new view-transition-old active-view-transition
        active-view-transition-type cue autofill""",
    ),
    *under(
        "css.at-rules.",
        """supports starting-style view-transition page font-face.font-display font-face.size-adjust
        font-face.font-feature-settings font-face.font-variation-settings
        font-face.ascent-override font-face.descent-override font-face.line-gap-override
        media.prefers-reduced-transparency media.forced-colors media.prefers-reduced-data media.prefers-contrast
        media.inverted-colors media.display-mode media.dynamic-range media.color-gamut
        media.-webkit-device-pixel-ratio media.-webkit-min-device-pixel-ratio media.-webkit-max-device-pixel-ratio
        media.-moz-device-pixel-ratio""",
    ),
    *under(
        "html.elements.",
        """link.rel.dns-prefetch link.rel.preconnect link.rel.prefetch link.rel.preload link.rel.modulepreload
        link.rel.prerender link.rel.manifest link.rel.icon link.rel.expect link.rel.compression-dictionary link.sizes
        link.as meta.content link.imagesrcset link.imagesizes meta.name script.type.speculationrules img.sizes.auto
        a.ping a.text_fragments a.download search hr.hr_in_select iframe.allow iframe.credentialless
        video.disablepictureinpicture video.disableremoteplayback video.controlslist audio.controlslist
        audio.disableremoteplayback video.playsinline input.switch details.name textarea.wrap""",
    ),
    *under(
        "html.global_attributes.",
        "autocorrect spellcheck translate writingsuggestions elementtiming virtualkeyboardpolicy autofocus",
    ),
}
# Not worth a finding in code that is already written, though someone who asks `compat` must hear that they are missing.
NOT_WORTH_A_FINDING = {
    # These events announce something that such a browser never does, so listening is the feature test.
    *under(
        "api.",
        """Window.beforeinstallprompt_event Window.appinstalled_event Window.beforeunload_event
        Window.orientationchange_event MediaStream.inactive_event PermissionStatus.change_event
        HTMLVideoElement.enterpictureinpicture_event HTMLVideoElement.leavepictureinpicture_event
        Document.fullscreenchange_event Element.fullscreenchange_event HTMLInputElement.search_event
        Element.gesturestart_event Element.gesturechange_event Element.gestureend_event""",
    ),
    *under(
        "api.ServiceWorkerGlobalScope.",
        """push_event pushsubscriptionchange_event sync_event periodicsync_event notificationclick_event
        notificationclose_event""",
    ),
    "api.AudioContext.AudioContext.options_latencyHint_parameter",
    "css.types.corner-shape-value",
    "api.Window.message_event",  # the data dates it by a late detail, though it is as old as postMessage()
    "api.CanvasRenderingContext2D.imageSmoothingQuality",
    "api.HTMLElement.focus.options_focusVisible_parameter",
    "javascript.builtins.Error.Error.options_cause_parameter",
    *under("css.properties.", "contain color-scheme font-variant-numeric"),
    *under("css.at-rules.media.", "resolution prefers-color-scheme prefers-reduced-motion"),
    *under("html.elements.", "a.rel.noopener a.rel.noreferrer select.size"),
    "html.elements.iframe.sandbox.allow-storage-access-by-user-activation",
}
# Hints, on whichever element or call they are given.
HINTS = {"fetchpriority", "loading", "decoding", "autocomplete", "referrerpolicy", "blocking", "priority"}


def lineage(key: str) -> list[str]:
    parts = key.split(".")
    return [".".join(parts[:length]) for length in range(len(parts), 0, -1)]


def is_harmless(key: str) -> bool:
    is_hint = key.startswith(("html.elements.", "api.HTML", "api.fetch.")) and HINTS & set(key.lower().split("."))
    return bool(is_hint) or not HARMLESS.isdisjoint(lineage(key))


def is_worth_a_finding(key: str) -> bool:
    return not is_harmless(key) and NOT_WORTH_A_FINDING.isdisjoint(lineage(key))


def idle_on(key: str) -> tuple[str, ...]:
    """The browsers on whose devices the feature has nothing to do."""
    return next((IDLE_ON[each] for each in lineage(key) if each in IDLE_ON), ())
