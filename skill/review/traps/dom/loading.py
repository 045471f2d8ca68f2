"""Images, media, fonts and scripts that load late, twice or not at all."""

from __future__ import annotations

from ....syntax.elements import Element
from ...context import File
from ..project import file_has
from ..templates import having, keyword, lacks, named
from ..trap import Places, trap


def preloads(file: File) -> list[Element]:
    return [link for link in named(file, "link") if keyword(link, "rel") == "preload"]


@trap(
    'loading="lazy" makes this image wait for layout, despite its high priority.',
    'Remove loading="lazy" from an image in the first screen.',
    "fetch-priority#do-not",
)
def lazy_high_priority(file: File) -> Places:
    for image in named(file, "img", "Image"):
        if keyword(image, "loading") == "lazy" and keyword(image, "fetchpriority") == "high":
            yield image


@trap(
    "A font preload without crossorigin isn't used, so the font is requested twice.",
    "Add crossorigin, even on your own origin.",
    "web-font-loading#do",
)
def font_preload_without_crossorigin(file: File) -> Places:
    return (link for link in preloads(file) if keyword(link, "as") == "font" and lacks(link, "crossorigin"))


@trap("A preload with no as attribute fetches nothing.", 'Add as="image", or whatever it is.', "fetch-priority#do")
def preload_without_as(file: File) -> Places:
    return (link for link in preloads(file) if lacks(link, "as"))


@trap(
    'sizes="auto" works only on a lazy image, so this one is chosen for the whole viewport.',
    'Add loading="lazy", or give real sizes.',
    "fetch-priority#do",
)
def sizes_auto_without_lazy(file: File) -> Places:
    for image in named(file, "img"):
        if keyword(image, "sizes") == "auto" and (lacks(image, "loading") or keyword(image, "loading") == "eager"):
            yield image


@trap("A <source> in a <picture> ignores src.", "Use srcset.", "fetch-priority#do")
def picture_source_src(file: File) -> Places:
    for source in named(file, "source"):
        if source.parent and source.parent.name == "picture" and source.get("src") and lacks(source, "srcset"):
            yield source


@trap("Browsers refuse to autoplay a video that has sound.", "Add muted.", "video-player-captions#do-not")
def autoplay_with_sound(file: File) -> Places:
    for video in named(file, "video"):
        # Only a looping video with no controls is surely meant to play before anyone has clicked.
        is_background = (
            video.value("autoplay") is not None and video.value("loop") is not None and not video.get("controls")
        )
        if is_background and lacks(video, "muted") and not file_has(file, ".muted"):
            yield video


@trap(
    "integrity on another origin's file needs CORS, so the browser blocks this one.",
    'Add crossorigin="anonymous".',
    "secure-external-subresources#do",
)
def integrity_without_crossorigin(file: File) -> Places:
    for element, integrity in having(file, "integrity"):
        is_remote = (keyword(element, "src") or keyword(element, "href")).startswith(("https://", "//"))
        is_module = "module" in keyword(element, "type") + keyword(element, "rel")  # these always use CORS
        if (
            element.name in ("script", "link")
            and integrity.value
            and is_remote
            and not is_module
            and lacks(element, "crossorigin")
        ):
            yield element
