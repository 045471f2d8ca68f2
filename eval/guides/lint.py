"""The rules for our own guides that need no browser."""

import re
from collections.abc import Iterator

from build.corpus.guides import DESCRIPTION_CHARS, LIST_KEYS, Guide

from .css_names import compat_keys, unknown_names, web_features
from .prove import NOT_RUN, check_path, load_check

MAX_BODY_BYTES = 7800  # leaves room for the generated support lines under `retrieve`'s 9,000
MAX_COMPAT_KEYS = 5
HEADINGS = ["Do", "Do not", "Example", "Fallback", "Check"]
TYPED_VERSION = re.compile(r"\b(Chrome|Chromium|Edge|Firefox|Safari|WebKit|iOS|Baseline)( since| in)? \d")
BARE_PAGE_LANGUAGE = re.compile(r"(?:\(|locale = )document\.documentElement\.lang(?! \|\|)")
REMOTE_SCRIPT = re.compile(r"""(<script[^>]*src=|import\(|from )["']https?://(?![^"'/]*example)[^"'@]*["']""")


def front_matter_problems(guide: Guide) -> Iterator[str]:
    for key in guide.front_matter.keys() - {"description", "origin-trial", *LIST_KEYS}:
        yield f"unknown front matter key {key}"
    if guide.id != guide.path.stem:
        yield f"another guide is also named {guide.path.stem}"
    if not 0 < len(guide.front_matter.get("description", "")) <= DESCRIPTION_CHARS:
        yield f"needs a description of at most {DESCRIPTION_CHARS} characters"
    for feature in guide.features:
        if web_features().get(feature, {}).get("kind") != "feature":
            yield f"{feature} isn't a current web-features id"
    for key in guide.compat_keys:
        if key not in compat_keys():
            yield f"{key} isn't a compatibility key in web-features"
    if len(guide.compat_keys) > MAX_COMPAT_KEYS:
        yield f"lists over {MAX_COMPAT_KEYS} compat-keys; keep those that decide a fallback"


def check_problems(guide: Guide) -> Iterator[str]:
    if check_path(guide).exists() == (NOT_RUN in guide.body):
        yield f"needs either {check_path(guide).name} under tests/guides or a line `{NOT_RUN} …`, not both"
    elif check_path(guide).exists():
        check = load_check(guide)
        yield from (f"its check lacks {name}" for name in ("NATIVE", "BREAK", "check") if not check.get(name))
        for feature in check.get("BREAK", {}):
            if not any(feature in block.text for block in guide.code):
                yield f"its check's BREAK names {feature!r}, which isn't in the example"


def text_problems(guide: Guide, ids: set[str]) -> Iterator[tuple[int, str]]:
    if [section.heading for section in guide.sections if section.heading in HEADINGS] != HEADINGS:
        yield 0, f"needs the headings {', '.join(HEADINGS)}, in that order"
    if (size := len(guide.body.encode())) > MAX_BODY_BYTES:
        yield 0, f"is {size} bytes; the limit is {MAX_BODY_BYTES}"
    for number, line in enumerate(guide.body.split("\n")):
        yield from (
            (number, f"links to no guide: {id_}") for id_ in re.findall(r"`guide:([^`]*)`", line) if id_ not in ids
        )
        if TYPED_VERSION.search(line):
            yield number, "types a browser version or Baseline date; list the key under compat-keys"
        if BARE_PAGE_LANGUAGE.search(line):
            yield number, "Intl throws on a page with no lang: add `|| undefined`"
        if REMOTE_SCRIPT.search(line):
            yield number, "loads an unpinned remote script"
    for block in guide.code:
        sheets = [block.text] if block.language == "css" else re.findall(r"<style[^>]*>(.*?)</style>", block.text, re.S)
        yield from ((block.line, f"unknown CSS: {name}") for sheet in sheets for name in unknown_names(sheet))


def lint(guide: Guide, ids: set[str]) -> list[str]:
    """Each problem as `file:line: what`. `ids` are the guides that a link may name."""
    whole_file = [f"{guide.path}:1: {problem}" for problem in (*front_matter_problems(guide), *check_problems(guide))]
    return whole_file + [f"{guide.path}:{guide.body_line + line}: {what}" for line, what in text_problems(guide, ids)]
