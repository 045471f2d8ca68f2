"""Read the framework sections, which `retrieve` prints in place of a bundled guide's plain example."""

from pathlib import Path

from skill.folders import DATA

SECTIONS = Path(DATA, "frameworks").resolve()


def read_sections(folder: Path = SECTIONS) -> dict[str, str]:
    """Each file's Markdown, by `framework/guide-id`."""
    return {
        f"{path.parent.name}/{path.stem}".lower(): path.read_text(encoding="utf-8-sig").strip() + "\n"
        for path in sorted(folder.glob("*/*.md"))
    }
