"""Cut a guide to the section asked for, and to a size that agents' terminals show whole."""

from __future__ import annotations

from ..errors import SkillError
from .library import Heading

MAX_BYTES = 9000
PAGE_BYTES = MAX_BYTES - 1000  # leaves room for the lines around a page


def find_section(guide_id: str, outline: list[Heading], typed: str) -> Heading:
    for heading in outline:
        if heading.slug == typed.lower():
            return heading
    from ..suggest import did_you_mean

    slugs = [heading.slug for heading in outline]
    hint = did_you_mean(typed, slugs) or f" It has: {', '.join(slugs[:12]) or 'none'}."
    raise SkillError(f"{guide_id} has no section {typed[:80]!r}.{hint}")


def paginate(text: str) -> list[str]:
    """Pages of at most PAGE_BYTES, cut at line ends where there are any."""
    pages = []
    while text:
        page = text[:PAGE_BYTES].encode()[:PAGE_BYTES].decode(errors="ignore")
        if len(page) < len(text):
            page = page[: page.rfind("\n") + 1] or page
        pages.append(page)
        text = text[len(page) :]
    return pages


def excerpt(guide_id: str, text: str, outline: list[Heading], section: str, room: int) -> list[str]:
    """The guide or its section as one page if it fits in `room` bytes; else its opening and an outline, in pages."""
    lines = text.split("\n")
    start, end = 0, len(lines)
    if section:
        chosen = find_section(guide_id, outline, section)
        start = chosen.line
        end = next((h.line for h in outline if h.line > start and h.level <= chosen.level), end)
    whole = "\n".join(lines[start:end]).rstrip() + "\n"
    if len(whole.encode()) <= room:
        return [whole]
    inside = [heading for heading in outline if start < heading.line < end]
    if not inside:
        return paginate(whole)
    top = min(heading.level for heading in inside)
    contents = "".join(f"{'  ' * (heading.level - top)}- {heading.slug}\n" for heading in inside)
    opening = "\n".join(lines[start : inside[0].line]).rstrip()
    return paginate(f"{opening}\n\nToo long to print whole. Retrieve `{guide_id}#SECTION`, one of:\n\n{contents}")
