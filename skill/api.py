"""The Python API. Every function raises SkillError, with the message that the command would print."""

from __future__ import annotations

from .errors import SkillError
from .library import Guide, Library

TYPE_CHECKING = False  # importing `typing` costs more than a search
if TYPE_CHECKING:
    from os import PathLike

    from .search import Hit


def folder(data: str | PathLike[str] | None) -> str | None:
    return str(data) if data else None


def search(query: str, limit: int = 10, *, data: str | PathLike[str] | None = None) -> list[Hit]:
    """The best guides first, or [] if none is relevant. For many queries, keep one `skill.Searcher`."""
    from .search import Searcher

    return Searcher(folder(data)).search(query, limit)


def retrieve(*ids: str, data: str | PathLike[str] | None = None) -> str:
    """The guides, or their `id#section`s, as Markdown."""
    from .retrieval import render, split_ids

    library = Library(folder(data))
    return "\n".join(dict.fromkeys(render(library, typed) for typed in split_ids(list(ids))))


def list_guides(category: str | None = None, *, data: str | PathLike[str] | None = None) -> list[Guide]:
    guides = Library(folder(data)).guides
    chosen = [guide for guide in guides if category is None or guide.category == category.lower()]
    if not chosen:
        categories = ", ".join(sorted({guide.category for guide in guides}))
        raise SkillError(f"No category {category!r}. There are: {categories}.")
    return chosen
