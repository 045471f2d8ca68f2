"""MDN's browser-compat-data, read into a history of support for each key, spelling and browser."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from skill.compat.browsers import ALL_NAMES, version_key
from skill.compat.key_index import DEPRECATED, EXPERIMENTAL, NONSTANDARD, bare_spelling, name_of
from skill.compat.status import NO, PARTIAL, UNKNOWN, YES, History, level_at

NOT_WEB_PAGES = ("__meta", "browsers", "webextensions")
STANDARD = ""  # the spelling with no prefix
NEVER: History = [("0", NO)]

Support = dict[str, History]  # by browser. One with no data is absent


@dataclass
class Key:
    flags: str
    support: dict[str, Support]  # by spelling
    own_spellings: list[str]  # those that aren't inherited from its parent


def combine(histories: list[History], choose: Callable[[Iterable[int]], int]) -> History:
    """At each version, the weakest level of them (`min`) or the best (`max`)."""
    if len(histories) == 1:
        return histories[0]
    combined: History = []
    for version in sorted({start for history in histories for start, _ in history}, key=lambda v: (version_key(v), v)):
        level = choose(level_at(history, version) for history in histories)
        if level != (combined[-1][1] if combined else NO):
            combined.append((version, level))
    return combined or NEVER


def statement_history(statement: dict[str, Any]) -> History:
    """Support behind a flag or in a preview build is none."""
    added, removed = statement["version_added"], statement.get("version_removed")
    if not added or added == "preview" or "flags" in statement:
        return NEVER
    level = PARTIAL if statement.get("partial_implementation") else YES
    history = [("0", min(level, UNKNOWN))] if added.startswith("≤") else []
    history.append((added.lstrip("≤"), level))
    if removed and removed != "preview":
        history.append((removed.lstrip("≤"), NO))
    return combine([history, NEVER], max)


def spelling_of(statement: dict[str, Any], key: str) -> str:
    if "prefix" in statement:
        return bare_spelling(statement["prefix"] + name_of(key))
    return bare_spelling(statement.get("alternative_name", STANDARD)).replace(" ", "")


def own_support(key: str, statements_by_browser: dict[str, Any]) -> dict[str, Support]:
    found: dict[str, dict[str, list[History]]] = {STANDARD: {}}
    for browser, statements in statements_by_browser.items():
        for statement in statements if isinstance(statements, list) else [statements]:
            found.setdefault(spelling_of(statement, key), {}).setdefault(browser, []).append(
                statement_history(statement)
            )
    covered = [browser for browser in ALL_NAMES if browser in statements_by_browser]
    return {
        spelling: {browser: combine(histories.get(browser, [NEVER]), max) for browser in covered}
        for spelling, histories in found.items()
    }


def within(child: Support, parent: Support) -> Support:
    return {browser: combine([history, parent.get(browser, history)], min) for browser, history in child.items()}


def inherit(own: dict[str, Support], parent: dict[str, Support]) -> dict[str, Support]:
    """A member works only where its parent does, and works under each of its parent's spellings too."""
    support = {spelling: within(histories, parent[STANDARD]) for spelling, histories in own.items()}
    however_spelled = {browser: combine([each[browser] for each in own.values()], max) for browser in own[STANDARD]}
    for spelling in parent.keys() - {STANDARD}:
        support[spelling] = within(however_spelled, parent[spelling])
    return support


def flags_of(status: dict[str, bool]) -> str:
    marks = {
        DEPRECATED: status.get("deprecated"),
        NONSTANDARD: status.get("standard_track") is False,
        EXPERIMENTAL: status.get("experimental"),
    }
    return "".join(flag for flag, is_set in marks.items() if is_set)


def walk(path: str, node: dict[str, Any], parent: Key | None) -> Iterator[tuple[str, Key]]:
    if compat := node.get("__compat"):
        own = own_support(path, compat["support"])
        support = inherit(own, parent.support) if parent else own
        parent = Key(flags_of(compat.get("status", {})), support, sorted(own.keys() - {STANDARD}))
        yield path, parent
    for name, child in node.items():
        if name != "__compat":
            yield from walk(f"{path}.{name}", child, parent)


def read_keys(source: dict[str, Any]) -> dict[str, Key]:
    return {path: key for root in source if root not in NOT_WEB_PAGES for path, key in walk(root, source[root], None)}


def version_span(browser: dict[str, Any]) -> list[str]:
    """Its oldest version, its current one, and its newest that has a build."""
    stages = {
        version: browser["releases"][version]["status"] for version in sorted(browser["releases"], key=version_key)
    }
    built = [version for version, stage in stages.items() if stage != "planned"]
    released = [version for version in built if stages[version] not in ("beta", "nightly")]
    return [built[0], released[-1], built[-1]]
