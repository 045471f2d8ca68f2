"""Read the framework sections, which `retrieve` prints in place of a bundled guide's plain example."""

from dataclasses import replace
from pathlib import Path

from skill.folders import DATA

from .guides import Guide
from .markdown import split_sections
from .written import LIBRARY

SECTIONS = Path(DATA, "frameworks").resolve()


def read_sections() -> dict[str, str]:
    """Each file's Markdown, by `framework/guide-id`."""
    return {
        f"{path.parent.name}/{path.stem}".lower(): path.read_text(encoding="utf-8-sig").strip() + "\n"
        for path in sorted(SECTIONS.glob("*/*.md"))
    }


def sections_of(folder: Path) -> dict[str, str]:
    """The sections belong to the bundled guides, whose ids another folder may use for pages of its own."""
    return read_sections() if folder.resolve() == LIBRARY else {}


def framework_variants(guides: list[Guide], folder: Path) -> list[Guide]:
    """For each framework section, its guide with that section's code, under a name such as `react/dialog`."""
    by_id = {guide.id: guide for guide in guides}
    return [
        replace(by_id[name.partition("/")[2]], id=name, sections=split_sections(text))
        for name, text in sections_of(folder).items()
        if name.partition("/")[2] in by_id
    ]
