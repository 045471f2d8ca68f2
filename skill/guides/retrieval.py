"""From the ids that an agent typed to the Markdown that it reads."""

from __future__ import annotations

from ..errors import SkillError
from .advice import Adviser
from .excerpt import MAX_BYTES, excerpt
from .frameworks import Adapter, Fitted
from .library import Library

WRAPPING = "[]\"'`,“”‘’"
SECTIONS_WITH_EXAMPLE = ("", "example")


def split_ids(typed: list[str]) -> list[str]:
    """Ids may be joined by commas or spaces, quoted twice, or sent as a JSON list."""
    joined = " ".join(typed).replace('\\"', " ")
    return list(dict.fromkeys("".join(" " if char in WRAPPING else char for char in joined).split()))


def render(library: Library, typed: str, adviser: Adviser | None = None, adapter: Adapter | None = None) -> str:
    """`typed` is `id`, `id#section`, or either with `~2` for a later page of a long one."""
    address, tilde, number = typed.rpartition("~")
    if not (tilde and number.isdecimal() and len(number) < 9):
        address, number = typed, "1"
    name, _, section = address.partition("#")
    guide = library.find(name)
    address = f"{guide.id}#{section.lower()}" if section else guide.id
    fitted = adapter.fit(guide) if adapter else Fitted(library, guide)
    warning, advice = adviser.frame(guide, section, fitted.example_keys) if adviser else ("", "")
    opening = f"<!-- guide:{address} -->\n{warning}"
    closing = (fitted.pointer if section.lower() in SECTIONS_WITH_EXAMPLE else "") + advice
    room = MAX_BYTES - len((opening + closing).encode())
    pages = excerpt(guide.id, fitted.text, fitted.outline, section, room)
    page = int(number)
    if not 1 <= page <= len(pages):
        raise SkillError(f"{address} has no page {page}; its last is {len(pages)}.")
    onward = f"\nPage {page} of {len(pages)}. Next: `{address}~{page + 1}`\n" if page < len(pages) else ""
    return opening + pages[page - 1] + (onward or closing)
