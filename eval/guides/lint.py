"""The rules for our own guides that need no browser."""

import re
from collections.abc import Iterator

from build.corpus.guides import DESCRIPTION_CHARS, LIST_KEYS, Guide
from skill.syntax.elements import Element
from skill.syntax.source import Source

from .css_names import compat_keys, unknown_names, web_features
from .prove import check_path, load_check
from .stress.conditions import NAMES

MAX_BODY_BYTES = 7800  # leaves room for the generated support lines under `retrieve`'s 9,000
MAX_COMPAT_KEYS = 5
MIN_REASON_WORDS = 5
FRAMEWORKS = "frameworks"  # this category's examples are proved by `eval/frameworks`
NOT_RUN = "not-run"  # in the front matter, which `retrieve` doesn't print
HEADINGS = ["Do", "Do not", "Example", "Fallback", "Check"]
TYPED_VERSION = re.compile(r"\b(Chrome|Chromium|Edge|Firefox|Safari|WebKit|iOS|Baseline)( since| in)? \d")
MAINTAINERS_NOTE = re.compile(r"Not run in|[Cc]hecked against|\b(TODO|FIXME)\b|\b[Oo]ur (check|test)s?\b|tests/guides")
BARE_PAGE_LANGUAGE = re.compile(r"(?:\(|locale = )document\.documentElement\.lang(?!\.replace\('_', '-'\) \|\|)")
BARE_STATE_SELECTOR = re.compile(r"(?:button)?\[aria-(?:pressed|selected|checked|expanded|disabled)[^] ]*\]\S* \{")
COMMON_TAGS = "form|button|input|textarea|select|output|ul|ol|table|canvas|img|video|audio|iframe"
COMMON_TAGS += "|article|h[1-6]|nav|dialog"
FIRST_OF_ITS_KIND = re.compile(rf"document\.querySelector\('(?:{COMMON_TAGS}|\[role=[^]]*\])[ '>]")
FOLDABLE_TIMELINE = re.compile(r"\banimation:[^{}]*animation-timeline:")
HIDES_ANY_DESCENDANT = re.compile(r"(?:^| )\[hidden\]", re.M)
TOP_LEVEL_NAME = re.compile(r"^(?:async )?(?:function\*?|const|let|class) (\w+)", re.M)
CONDITION = re.compile(r"\bif \(.*\) |\belse | \? |\?\? |&& |\|\| ")
REMOTE_SCRIPT = re.compile(r"""(<script[^>]*src=|import\(|from )["']https?://(?![^"'/]*example)[^"'@]*["']""")


def front_matter_problems(guide: Guide) -> Iterator[str]:
    for key in guide.front_matter.keys() - {
        "description",
        "origin-trial",
        "keep-fallback",
        "named-by",
        NOT_RUN,
        *LIST_KEYS,
    }:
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
    if guide.category == FRAMEWORKS:
        return
    if check_path(guide).exists() == bool(guide.front_matter.get(NOT_RUN)):
        yield f"needs either {check_path(guide).name} under tests/guides or `{NOT_RUN}:` in its front matter, not both"
    elif check_path(guide).exists():
        check = load_check(guide)
        yield from (f"its check lacks {name}" for name in ("NATIVE", "BREAK", "check") if not check.get(name))
        for feature in check.get("BREAK", {}):
            if not any(feature in block.text for block in guide.code):
                yield f"its check's BREAK names {feature!r}, which isn't in the example"
        for condition, reason in check.get("EXEMPT", {}).items():
            if condition not in NAMES:
                yield f"its check's EXEMPT names {condition!r}; the conditions are {', '.join(NAMES)}"
            elif len(reason.split()) < MIN_REASON_WORDS:
                yield f"its check's EXEMPT needs a sentence that says why {condition} doesn't apply"
        if "fallback" in check and not check.get("WITHOUT"):
            yield "its check has `fallback`, but no WITHOUT to say which keys to switch off"
        yield from (
            f"its check's WITHOUT names no key: {k}" for k in check.get("WITHOUT", ()) if k not in compat_keys()
        )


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
        if MAINTAINERS_NOTE.search(line):
            yield (
                number,
                f"has a note for maintainers, which `retrieve` would print; move it to `{NOT_RUN}:` or the check",
            )
        if BARE_PAGE_LANGUAGE.search(line):
            yield number, "Intl throws on a page with no lang, or with en_US: add `.replace('_', '-') || undefined`"
        if "matches(':dir(" in line:
            yield number, ":dir() throws in older browsers and ignores CSS; read getComputedStyle(…).direction"
        if BARE_STATE_SELECTOR.match(line):
            yield number, "styles an ARIA state across the page, in other components too; say whose it is"
        if REMOTE_SCRIPT.search(line):
            yield number, "loads an unpinned remote script"
    styles = "".join(block.text for block in guide.code)
    if re.search(r"anchor-name:\s*--", styles) and "anchor-scope:" not in styles:
        yield 0, "has an anchor-name with no anchor-scope, so a second instance would attach to the wrong element"
    for block in guide.code:
        if (block.language, block.name) == ("js", "") and (lookup := FIRST_OF_ITS_KIND.search(block.text)):
            yield block.line, f"{lookup[0]}… takes the page's first such element, whoever's it is; use an id or a class"
        sheets = [block.text] if block.language == "css" else re.findall(r"<style[^>]*>(.*?)</style>", block.text, re.S)
        if any(FOLDABLE_TIMELINE.search(sheet) for sheet in sheets):
            yield block.line, "a minifier can fold animation-timeline into the shorthand and void it; write longhands"
        yield from ((block.line, f"unknown CSS: {name}") for sheet in sheets for name in unknown_names(sheet))


def calls_into_fallback(guide: Guide) -> Iterator[tuple[int, str]]:
    """A reader whose target needs no fallback is told so, and leaves that section out."""
    if guide.front_matter.get("keep-fallback"):
        return
    fallback = [block for section in guide.sections if section.heading == "Fallback" for block in section.code]
    example = [block for block in guide.code if block.language == "js" and block not in fallback]
    defined = {name for block in fallback for name in TOP_LEVEL_NAME.findall(block.text)}
    defined -= {name for block in example for name in TOP_LEVEL_NAME.findall(block.text)}
    for block in example:
        for line in block.text.split("\n"):
            for call in re.finditer(r"(?<![\w.])(\w+)\(", line):
                if call[1] in defined and not CONDITION.search(line, 0, call.start()):
                    yield block.line, f"always calls {call[1]}(), which only the Fallback defines; test for the feature"


def example_elements(guide: Guide) -> Iterator[tuple[int, Element]]:
    """Each element of the page's body, with the line of its code block."""
    for block in guide.code:
        if (block.language, block.name) == ("html", ""):
            yield from ((block.line, element) for element in Source(block.text, "html").elements)


def buttons_that_would_submit(guide: Guide) -> Iterator[tuple[int, str]]:
    """An example with no form of its own may be pasted into one."""
    for line, element in example_elements(guide):
        has_an_owner = element.get("form") or any(each.name in ("form", "select") for each in element.ancestors())
        if element.name == "button" and not element.get("type") and not has_an_owner:
            yield line, 'has a button that would submit a form around it; add type="button"'


def controls_that_a_page_would_show(guide: Guide) -> Iterator[tuple[int, str]]:
    """Many pages give every button a `display`, which beats the `hidden` attribute."""
    styles = "\n".join(block.text for block in guide.code if block.language == "css")
    if HIDES_ANY_DESCENDANT.search(styles):
        return
    for line, element in example_elements(guide):
        name = element.value("id") or element.value("class")
        if element.name in ("a", "button") and element.get("hidden") and f"{name}[hidden]" not in styles:
            yield line, f"a page's own display would show the hidden {name}; add a `{name}[hidden]` rule"


def lint(guide: Guide, ids: set[str]) -> list[str]:
    """Each problem as `file:line: what`. `ids` are the guides that a link may name."""
    whole_file = [f"{guide.path}:1: {problem}" for problem in (*front_matter_problems(guide), *check_problems(guide))]
    in_text = [*text_problems(guide, ids), *calls_into_fallback(guide)]
    in_text += [*buttons_that_would_submit(guide), *controls_that_a_page_would_show(guide)]
    return whole_file + [f"{guide.path}:{guide.body_line + line}: {what}" for line, what in in_text]
