"""Split a browserslist into clauses, answer each, and combine the answers. It uses no pattern: compiling is slow."""

from __future__ import annotations

from ...compat.browsers import is_version
from ...errors import UsageError
from . import versions
from .config import find_config
from .data import Data, Unresolved
from .selection import Selection
from .versions import COMPARISONS, Runtime

MAX_QUERY_CHARS = 10_000
MAX_INCLUDES = 30  # also ends a config that extends itself
RUNTIMES = ("electron", "node")
PHANTOM_AS_SAFARI = {"1.9": "5", "2.1": "6"}
NOT_A_QUERY = "isn't a browserslist query"


def split_clauses(queries: list[str]) -> list[tuple[str, str]]:
    """Each clause with the word that joins it to those before. A comma or a new line means `or`."""
    clauses: list[tuple[str, str]] = []
    joiner, words = "or", list[str]()
    for word in [*",".join(queries).replace(",", " , ").split(), ","]:
        if word.lower() not in (",", "or", "and"):
            words.append(word)
            continue
        if words:
            clauses.append((joiner, " ".join(words)))
        if words or word != ",":  # a line that ends in `and` goes on in the next
            joiner, words = "and" if word.lower() == "and" else "or", []
    return clauses


def split_words(clause: str) -> list[str]:
    """`Chrome>=100` -> chrome, >=, 100."""
    return clause.lower().replace(">", " > ").replace("<", " < ").replace("> =", ">= ").replace("< =", "<= ").split()


class Resolver:
    def __init__(self, folders: list[str], data: Data | None = None) -> None:
        """`folders` are where statistics and shared configs are looked for, the nearest first."""
        self.folders = folders
        self.data = data or Data()
        self.includes = 0

    def resolve(self, queries: list[str]) -> Selection:
        if sum(map(len, queries)) > MAX_QUERY_CHARS:
            raise UsageError(f"the browserslist is longer than {MAX_QUERY_CHARS:,} characters.")
        result = Selection()
        for position, (joiner, clause) in enumerate(split_clauses(queries)):
            if not clause.lower().startswith("not "):
                (result.keep_only if joiner == "and" else result.add)(self.answer(clause))
            elif position:
                result.remove(self.answer(clause[len("not ") :]))
            else:
                result.add(self.unknown(clause, "needs a query before it, such as 'defaults'"))
        return result

    def unknown(self, clause: str, why: str) -> Selection:
        return Selection.unknown(clause, why, self.data.all_releases())

    def answer(self, clause: str) -> Selection:
        try:
            return self.select(clause)
        except Unresolved as why:
            return self.unknown(clause, str(why))

    def select(self, clause: str) -> Selection:
        words = split_words(clause)
        first, *rest = words
        if first == "extends" or words == ["browserslist", "config"]:
            return self.include(clause)
        if first in COMPARISONS or first == "cover":
            return self.by_usage(first, rest)
        if first in ("since", "baseline", "maintained") or (first == "last" and words[-1] in ("year", "years")):
            return self.by_date(first, rest)
        if first in ("last", "unreleased") and words[-1] in ("version", "versions"):
            return self.last(rest[:-1]) if first == "last" else self.unreleased(rest[:-1])
        if words[:-1] in (["supports"], ["partially", "supports"], ["fully", "supports"]):
            return Selection(self.data.supporting(words[-1], fully=first == "fully"))
        if words == ["defaults"]:
            return self.resolve([self.data.about("defaults")])
        if words == ["dead"]:
            return Selection(self.data.named_releases("dead"))
        if words == ["current", "node"]:
            node = Runtime("node", self.data)
            return Selection.unknown(clause, "depends on the machine that builds", node.release_of.values())
        return self.by_version(first, "".join(rest) if "-" in clause else " ".join(rest))

    def include(self, clause: str) -> Selection:
        from .shared_config import read_shared_config

        self.includes += 1
        if self.includes > MAX_INCLUDES:
            raise Unresolved(f"is part of a loop, or of more than {MAX_INCLUDES} included configs")
        word, _, name = clause.partition(" ")
        if word.lower() == "extends":
            return self.resolve(read_shared_config(name, self.folders))
        config = find_config(self.folders)
        return self.resolve(config.queries if config else ["defaults"])

    def by_usage(self, first: str, rest: list[str]) -> Selection:
        from . import usage

        share = usage.read_share("".join(rest[:1]))
        shares = usage.usage_in(rest[1:], self.folders, self.data)
        return Selection(usage.covering(shares, share) if first == "cover" else usage.by_share(shares, first, share))

    def by_date(self, first: str, rest: list[str]) -> Selection:
        from . import dates

        if first == "baseline":
            return dates.baseline(rest, self.data)
        if first == "since" and len(rest) == 1:
            return dates.since(rest[0], self.data)
        if first == "last" and len(rest) == 2 and is_version(rest[0]) and rest[0].count(".") < 2:
            return dates.last_years(rest[0], self.data)
        if [first, *rest] == ["maintained", "node", "versions"]:
            return dates.maintained_node(self.data)
        raise Unresolved(NOT_A_QUERY)

    def last(self, words: list[str]) -> Selection:
        """`words` are a count, then perhaps a browser, then perhaps "major"."""
        major = words[-1:] == ["major"]
        count, *names = (words[:-1] if major else words) or [""]
        if not is_version(count) or "." in count or len(names) > 1:
            raise Unresolved(NOT_A_QUERY)
        if names and names[0] in RUNTIMES:
            runtime = Runtime(names[0], self.data)
            return runtime.select(versions.last(runtime.versions, int(count), major))
        browsers = map(self.data.browser, names or self.data.names)
        return Selection(release for each in browsers for release in versions.last_releases(each, int(count), major))

    def unreleased(self, names: list[str]) -> Selection:
        browsers = [] if names == ["electron"] else map(self.data.browser, names or self.data.names)
        return Selection((each.name, version) for each in browsers for version in each.versions[len(each.released) :])

    def by_version(self, name: str, wanted: str) -> Selection:
        """`wanted` is a version, a comparison or a range."""
        if name == "phantomjs" and wanted in PHANTOM_AS_SAFARI:
            return Selection([("safari", PHANTOM_AS_SAFARI[wanted])])
        if self.data.aliases.get(name, name) == "firefox":
            wanted = wanted.replace("esr", self.data.about("firefox_esr"))
        sign, _, bound = wanted.partition(" ")
        start, _, end = wanted.partition("-")
        runtime = Runtime(name, self.data) if name in RUNTIMES else None
        if sign in COMPARISONS and is_version(bound):
            if runtime:
                return runtime.comparison(sign, bound)
            return versions.browser_comparison(self.data.browser(name), sign, bound)
        if is_version(start) and is_version(end):
            return (
                runtime.between(start, end) if runtime else versions.browser_range(self.data.browser(name), start, end)
            )
        if runtime and is_version(wanted):
            return runtime.version(wanted)
        if is_version(wanted) or wanted in ("tp", "all"):
            return versions.browser_version(self.data.browser(name), "TP" if wanted == "tp" else wanted)
        raise Unresolved(NOT_A_QUERY)
