"""The Python API. Every function raises SkillError, with the message that the command would print."""

from __future__ import annotations

from os import PathLike

from .errors import SkillError
from .guides.library import Guide, Library
from .ranking.searcher import Hit, Searcher

__all__ = ["Guide", "Hit", "Searcher", "list_guides", "retrieve", "search"]


def search(query: str, limit: int = 10, *, data: str | PathLike[str] | None = None) -> list[Hit]:
    """The best guides first, or [] if none is relevant. For many queries, keep one `skill.Searcher`."""
    return Searcher(data).search(query, limit)


def retrieve(
    *ids: str, framework: str | None = None, target: str | None = None, data: str | PathLike[str] | None = None
) -> str:
    """The guides, or their `id#section`s, as Markdown, fitted to `framework` and `target`, or else to the project."""
    from .guides.advice import Adviser
    from .guides.frameworks import Adapter
    from .guides.retrieval import render, split_ids

    library, adviser = Library(data), Adviser(str(data) if data else None, target)
    adapter = Adapter(library, framework)
    return "\n".join(dict.fromkeys(render(library, typed, adviser, adapter) for typed in split_ids(list(ids))))


def list_guides(category: str | None = None, *, data: str | PathLike[str] | None = None) -> list[Guide]:
    guides = Library(data).guides
    chosen = [guide for guide in guides if category is None or guide.category == category.lower()]
    if not chosen:
        categories = ", ".join(sorted({guide.category for guide in guides}))
        raise SkillError(f"No category {category!r}. There are: {categories}.")
    return chosen
