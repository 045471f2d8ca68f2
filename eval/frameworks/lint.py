"""The rules for framework sections that need no build."""

import re
from collections.abc import Iterator, Sequence

from build.corpus.frameworks import SECTIONS, read_sections
from build.corpus.guides import Guide, read_guides
from build.corpus.markdown import split_sections
from build.corpus.support import with_support
from build.corpus.written import LIBRARY
from build.index.text_parts import outline
from eval.guides.css_names import unknown_names
from skill.guides.advice import MAX_ADVICE_BYTES
from skill.guides.excerpt import MAX_BYTES
from skill.guides.frameworks import BUILT_ON, as_client_components, compose, split_at_headings
from skill.guides.library import Heading

from .apps import APPS
from .cases import check_path, code_files

ROOM = MAX_BYTES - MAX_ADVICE_BYTES - 200  # the rest is for the opening comment and a warning
# One type check covers all of a framework's sections, so these would hide another section's error.
GLOBAL_TYPES = re.compile(r"declare (global|module)")
UNCHECKED = re.compile(r"@ts-(ignore|nocheck|expect-error)|\bas any\b|: any\b|\$any\(")


def printed_bytes(guide: Guide, section: str, tailwind: str) -> int:
    text = with_support(guide)
    headings = [Heading(line) for line in outline(text).split("\n")]
    return len(compose(text, headings, as_client_components(section), tailwind)[0].encode())


def section_problems(framework: str, guide: Guide, text: str, tailwind: str) -> Iterator[str]:
    titles = list(split_at_headings(text))
    if not text.startswith("## ") or titles != [section.heading for section in split_sections(text)]:
        yield "must open with a `##` heading, and have no other level"
    if not {"Example", "Fallback"} <= set(titles):
        yield "needs the headings Example and Fallback"
    for title in sorted(set(titles) - {section.heading for section in guide.sections if section.level == 2}):
        yield f"has the heading {title}, which replaces nothing in the guide"
    files = code_files(text)
    if "" in files:
        yield "has a code block with no file name after its language"
    entry = APPS[BUILT_ON.get(framework, framework)].entry
    if entry not in files:
        yield f"needs a block named {entry}"
    if not check_path(guide.id).exists():
        yield f"needs the check tests/frameworks/checks/{guide.id}.py"
    if found := GLOBAL_TYPES.search(text) or UNCHECKED.search(text):
        yield f"gets round the type check with `{found[0]}`"
    for path, code in files.items():
        yield from (f"unknown CSS: {name}" for name in (unknown_names(code) if path.endswith(".css") else []))
    if (size := printed_bytes(guide, text, tailwind)) > ROOM:
        yield f"makes the guide {size} bytes, with Tailwind's lines; the limit is {ROOM}"


def problems(key: str, sections: dict[str, str], guides: dict[str, Guide]) -> Iterator[str]:
    framework, _, guide_id = key.partition("/")
    text = sections[key]
    yield from (f"links to no guide: {id_}" for id_ in re.findall(r"`guide:([^`]*)`", text) if id_ not in guides)
    if guide_id not in guides:
        yield "isn't named after a guide"
    elif framework == "tailwind":
        if list(split_at_headings(text)) != ["Tailwind"]:
            yield "needs the one heading Tailwind"
    elif BUILT_ON.get(framework, framework) not in APPS:
        yield f"no app proves sections for {framework}"
    else:
        yield from section_problems(framework, guides[guide_id], text, sections.get(f"tailwind/{guide_id}", ""))


def lint_sections(guide_ids: Sequence[str] = ()) -> list[str]:
    """Each problem as `file: what`, in the sections of those guides, or of all."""
    sections, guides = read_sections(), {guide.id: guide for guide in read_guides(LIBRARY)}
    keys = [key for key in sections if not guide_ids or key.partition("/")[2] in guide_ids]
    return [f"{SECTIONS / key}.md: {problem}" for key in keys for problem in problems(key, sections, guides)]
