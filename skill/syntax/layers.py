"""One file as up to three layers (script, style, markup), each of which the rules of one language search."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from .blocks import Block, Blocks, any_ancestor, blank
from .css.parser import comments_and_strings
from .elements import HTML_SYNTAXES, Element
from .script import ScriptLexer
from .tags import canonical

DIALECTS = {
    **dict.fromkeys((".js", ".mjs", ".cjs", ".jsx", ".tsx"), "jsx"),
    **dict.fromkeys((".ts", ".mts", ".cts"), "ts"),  # no JSX here: `<T>x` is a cast
    **dict.fromkeys((".html", ".htm"), "html"),
    ".css": "css",
    ".scss": "scss",
    ".vue": "vue",
    ".svelte": "svelte",
}
SCRIPT_REACH = 400  # characters on each side that count as "near" in a script
PRELUDE_REACH = 600

Spans = list[tuple[int, int]]


def keep_only(text: str, spans: Spans) -> str:
    edges = [0, *(edge for span in sorted(spans) for edge in span), len(text)]
    return blank(text, zip(edges[::2], edges[1::2]))


class Layer:
    """`text` (no comments) and `code` (no strings either) are made from `raw` only if a rule gets that far."""

    language = ""
    raw = ""

    @cached_property
    def hidden(self) -> tuple[Spans, Spans]:
        """The comments and the strings."""
        return [], []

    @cached_property
    def text(self) -> str:
        return blank(self.raw, self.hidden[0])

    @cached_property
    def code(self) -> str:
        return blank(self.text, self.hidden[1])

    @cached_property
    def blocks(self) -> Blocks:
        return Blocks(self.code)

    def surroundings(self, offset: int) -> tuple[int, int]:
        """The span that counts as near."""
        return offset - SCRIPT_REACH, offset + SCRIPT_REACH

    def is_fallback(self, offset: int) -> bool:
        return False

    def file_offset(self, offset: int) -> int:
        return offset


class ScriptLayer(Layer):
    language = "js"

    def __init__(self, source: str, spans: Spans | None = None, *, jsx: bool = False, syntax: str = "jsx") -> None:
        self.raw = source if spans is None else keep_only(source, spans)
        self.spans = [(0, len(source))] if spans is None else spans
        self.jsx = jsx
        self.syntax = syntax
        self.fallback_blocks: dict[Block, bool] = {}

    @cached_property
    def lexer(self) -> ScriptLexer:
        lexer = ScriptLexer(self.raw, jsx=self.jsx, syntax=self.syntax)
        for start, end in self.spans:
            lexer.read(start, end)
        return lexer

    @cached_property
    def hidden(self) -> tuple[Spans, Spans]:
        return self.lexer.comments, self.lexer.strings

    def is_fallback(self, offset: int) -> bool:
        from .detection import runs_without_feature  # its patterns are slow to compile

        def is_fallback_block(block: Block) -> bool:
            return runs_without_feature(self.text, self.code, block.start, block.previous)

        return runs_without_feature(self.text, self.code, offset) or any_ancestor(
            self.blocks.around(offset), is_fallback_block, self.fallback_blocks
        )


class StyleLayer(Layer):
    language = "css"

    def __init__(self, source: str) -> None:
        self.raw = source.encode(errors="replace").lower().decode()  # str.lower() can change the length
        self.supports_blocks: dict[Block, bool] = {}

    @cached_property
    def hidden(self) -> tuple[Spans, Spans]:
        return comments_and_strings(self.raw)

    def prelude_start(self, block: Block) -> int:
        start = max(0, block.start - PRELUDE_REACH)
        return max(start, *(self.code.rfind(mark, start, block.start) + 1 for mark in ";{}"))

    def block_of(self, offset: int) -> Block | None:
        """The rule that a declaration is in, or that a selector opens."""
        brace = self.code.find("{", offset, offset + PRELUDE_REACH)
        opened = self.blocks.around(brace + 1) if brace >= 0 else None
        return opened if opened and self.prelude_start(opened) <= offset else self.blocks.around(offset)

    def surroundings(self, offset: int) -> tuple[int, int]:
        block = self.block_of(offset)
        return (self.prelude_start(block), block.end) if block else (offset, offset)

    def is_fallback(self, offset: int) -> bool:
        def is_supports(block: Block) -> bool:
            return self.code[self.prelude_start(block) : block.start].lstrip().startswith("@supports")

        return any_ancestor(self.block_of(offset), is_supports, self.supports_blocks)


class MarkupLayer(Layer):
    """The opening tags in their canonical form, one a line."""

    language = "html"

    def __init__(self, elements: list[Element], source: str) -> None:
        """A component is left out, whatever element its name resembles."""
        self.tags = [tag for tag in elements if tag.syntax in HTML_SYNTAXES or tag.written.islower()]
        lines = [f"{canonical(tag, source)}\n" for tag in self.tags]
        self.starts = [0, *accumulate(map(len, lines))]
        self.raw = "".join(lines)

    def surroundings(self, offset: int) -> tuple[int, int]:
        index = bisect_right(self.starts, offset)
        return self.starts[index - 1], self.starts[index]

    def file_offset(self, offset: int) -> int:
        return self.tags[bisect_right(self.starts, offset) - 1].offset


def embedded_styles(source: str, sheets: Spans, attributes: Spans) -> str:
    """Each `style` attribute gets braces where its quotes were, which makes it a rule of its own."""
    letters = list(keep_only(source, sheets + attributes) + " ")
    for start, end in attributes:
        letters[start - 1], letters[end] = "{", "}"
    return "".join(letters)


def split_layers(source: str, dialect: str) -> Iterator[Layer]:
    from .source import Source  # which is built on this module

    return iter(Source(source, dialect).layers)
