"""Take the names of frameworks out of a query: they say where the task is done, not what it is."""

from __future__ import annotations

from ..tables import Table

PART = "steering"
# "react to a resize" is a verb, and React Native isn't the web.
OTHER_MEANINGS = (("react", "to"), ("react", "on"), ("react", "when"), ("react", "native"))


def guides_by_name(index: Table) -> dict[str, int]:
    """Empty for a folder in which no guide has `named-by`."""
    if PART not in index.parts:
        return {}
    names_and_numbers = index.require(PART, "names").decode().split()
    return dict(zip(names_and_numbers[::2], map(int, names_and_numbers[1::2])))


def plain(word: str) -> str:
    """Next.js -> nextjs; vue3 -> vue; (React) -> react; react's -> react."""
    return "".join([char for char in word.lower().removesuffix("'s") if char.isalpha()])


def is_version(word: str) -> bool:
    return word.lstrip("vV").rstrip("+,").replace(".", "").isdecimal()


def take_names(index: Table, query: str) -> tuple[str, list[int]]:
    """The query without the names of frameworks, and the numbers of those frameworks' guides."""
    guides = guides_by_name(index)
    words = query.replace("-", " - ").replace("/", " / ").split() if guides else []
    task: list[str] = []
    named: list[int] = []
    after_name = False
    for at, word in enumerate(words):
        following = [plain(later) for later in words[at + 1 : at + 3] if later != "-"]
        if plain(word) in guides and (plain(word), *following[:1]) not in OTHER_MEANINGS:
            named.append(guides[plain(word)])
            after_name = True
        elif not (after_name and (is_version(word) or word in ("-", "/"))):
            task.append(word)
            after_name = False
    if not named:
        return query, []
    return " ".join(task).replace(" - ", "-"), list(dict.fromkeys(named))
