"""The guides of a baked folder: their catalogue, text and outlines. No vector is read here."""

from __future__ import annotations

from ..errors import SkillError
from ..folders import DATA, INDEX_FILE
from ..tables import Table

FILE_SUFFIXES = (".md", ".mdx", ".markdown")
FRAMEWORK_PART = "frameworks"  # only the bundled guides have it, and older bakes of them don't
EXAMPLE_KEYS_PART = "example-keys"  # older bakes lack it


class Guide:
    """One line of the catalogue."""

    def __init__(self, line: str) -> None:
        self.id, self.category, self.description, aliases, features, compat_keys, flags, self.source = line.split("\t")
        self.aliases = aliases.split()
        self.features = features.split()
        self.compat_keys = compat_keys.split()
        self.origin_trial = "origin-trial" in flags.split()
        self.keeps_fallback = "keep-fallback" in flags.split()

    def __repr__(self) -> str:
        return f"Guide(id={self.id!r}, category={self.category!r}, description={self.description!r})"


class Heading:
    """One line of a guide's outline. `line` counts from 0 in the guide's text."""

    def __init__(self, line: str) -> None:
        self.slug, level, start, self.title = line.split("\t")
        self.level = int(level)
        self.line = int(start)


class Library:
    def __init__(self, data: object = None) -> None:
        self.table = Table(f"{data or DATA}/{INDEX_FILE}")
        self.guides = [Guide(line) for line in self.table.require("catalogue", "guides").decode().split("\n")]
        self.by_name = {name: guide for guide in self.guides for name in (guide.id, *guide.aliases)}
        self.has_framework_sections = FRAMEWORK_PART in self.table.parts

    def find(self, typed: str) -> Guide:
        """By id or alias in any case, as `guide:id`, or as a path with or without `.md`."""
        path = typed.lower().replace("\\", "/").strip("/").removeprefix("guide:")
        for suffix in FILE_SUFFIXES:
            path = path.removesuffix(suffix)
        if path in self.by_name:
            return self.by_name[path]
        # In a docs tree many files share a name, so the longest matching path goes before the bare name.
        by_path = [guide for guide in self.guides if f"/{path}".endswith(f"/{guide.source}")]
        if by_path:
            return max(by_path, key=lambda guide: len(guide.source))
        name = path.rpartition("/")[2].replace("_", "-")
        if name in self.by_name:
            return self.by_name[name]
        from ..suggest import did_you_mean

        raise SkillError(f"No guide {typed[:80]!r}.{did_you_mean(name, list(self.by_name))} `search` finds ids.")

    def guides_using(self, keys: set[str], features: set[str]) -> list[str]:
        """The ids of the guides that use any of those. Guides whose main key is among them come first."""
        using = [g for g in self.guides if keys.intersection(g.compat_keys) or features.intersection(g.features)]
        using.sort(key=lambda guide: (keys.isdisjoint(guide.compat_keys[:1]), keys.isdisjoint(guide.compat_keys)))
        return [guide.id for guide in using]

    def text(self, guide: Guide) -> str:
        return self.table.require("texts", guide.id).decode()

    def framework_section(self, key: str) -> str | None:
        """`key` is a framework and a guide's id, as in `react/dialog`."""
        section = self.table.get(FRAMEWORK_PART, key)
        return section.decode() if section else None

    def example_keys(self, guide: Guide, framework: str = "") -> list[str]:
        """What the guide's code, or that of its section for `framework`, uses besides its `compat_keys`."""
        name = f"{framework}/{guide.id}" if framework else guide.id
        found = self.table.get(EXAMPLE_KEYS_PART, name) if EXAMPLE_KEYS_PART in self.table.parts else None
        return (found or b"").decode().split()

    def outline(self, guide: Guide) -> list[Heading]:
        return [Heading(line) for line in self.table.require("outlines", guide.id).decode().split("\n") if line]
