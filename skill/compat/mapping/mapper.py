"""From a file, or a guide's code, to its uses of compatibility keys."""

from __future__ import annotations

from collections.abc import Iterable

from ...syntax.css.rules import Declaration
from ...syntax.dialects import BY_EXTENSION
from ...syntax.patterns import lazy
from ...syntax.source import Source
from ..browsers import ENGINES
from ..store import Store
from .css.rules import CssMapper
from .uses import Keys, Use

PREPROCESSOR = lazy(r"""\blang\s{0,9}=\s{0,9}["']?(?:scss|sass|less|styl|postcss)""")
FENCE_LANGUAGES = {**BY_EXTENSION, "javascript": "jsx", "typescript": "ts", "svg": "html", "angular": "angular"}


class Mapper:
    """Keep one for many files: it remembers what it has looked up. Each language's part loads when first needed."""

    def __init__(self, store: Store) -> None:
        self.keys = Keys(store)
        self.css = CssMapper(self.keys)

    def uses(self, source: Source, *, is_snippet: bool = False) -> list[Use]:
        """In file order."""
        has_preprocessor = not source.is_style and "lang" in source.text and bool(PREPROCESSOR.search(source.text))
        uses = list(self.css.uses(source.rules, is_preprocessed=has_preprocessor or source.dialect in ("scss", "less")))
        if source.elements:
            from .markup import MarkupMapper

            uses += MarkupMapper(self.keys).uses(source.elements, source.text)
        if not source.is_style and source.script.code.strip():
            from .script.chains import ScriptMapper
            from .script.syntax import SyntaxMapper

            uses += SyntaxMapper(self.keys, source.script).uses()
            uses += ScriptMapper(self.keys, source.script, is_snippet=is_snippet).uses()
        return sorted(uses, key=lambda use: use.offset)


def works_by_its_prefix(use: Use, store: Store) -> bool:
    """Whether its rule has the property under a prefix that every engine takes, as with `-webkit-line-clamp`."""
    if not isinstance(use.node, Declaration):
        return False
    written = (name for name in store.spellings(use.key) if use.node.parent.get(name))
    entries = [use.entries[0], *(store.spelled(use.key, name) for name in written)]
    return any(each and each.name != each.id and set(each.status.engines) == set(ENGINES.values()) for each in entries)


def keys_in_code(blocks: Iterable[tuple[str, str]], store: Store) -> list[str]:
    """The keys that some code blocks use, each given as its fence's language and its text, in order of first use.

    Code that could mean any of several keys is left out, and so is CSS that works everywhere by its prefix.
    """
    mapper = Mapper(store)
    sources = (Source(code, FENCE_LANGUAGES[name]) for name, code in blocks if name in FENCE_LANGUAGES)
    uses = (use for source in sources for use in mapper.uses(source) if len(use.entries) == 1)
    return list(dict.fromkeys(use.key for use in uses if not works_by_its_prefix(use, store)))
