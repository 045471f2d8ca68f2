"""One file, in any dialect. Each view of it is parsed when first asked for, and all share the file's offsets."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from .css.parser import Sheet
from .css.rules import Declaration, Rule
from .dialects import SCRIPT_DIALECTS, STYLE_DIALECTS
from .elements import HOLE, Element, merge_trees
from .layers import Layer, MarkupLayer, ScriptLayer, StyleLayer, embedded_styles
from .markup import MarkupLexer
from .patterns import lazy
from .templates import Embedded, embedded_in
from .tokens import Script

WORD_LETTERS = bytes(byte if chr(byte) in "_$-" or bytes([byte]).isalnum() else 32 for byte in range(256))
INTERPOLATION = lazy(r"[$#]?\{+[^{}]*\}*|<[%?][^>]*>?")
EMBEDDING_MARKS = ("css`", "html`", "svg`", "styled", "keyframes`", "Global", "@Component", "<style")


class Source:
    def __init__(self, text: str, dialect: str) -> None:
        self.text = text
        self.dialect = dialect
        self.is_style = dialect in STYLE_DIALECTS
        self.is_script = dialect in SCRIPT_DIALECTS

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]

    def line_of(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    @cached_property
    def words(self) -> set[str]:
        """Every word in lower case, whole and split at its hyphens: a way to rule a file out without parsing it."""
        spaced = self.text.encode(errors="replace").lower().translate(WORD_LETTERS).decode()
        whole = set(spaced.split())
        return whole.union(" ".join(whole).replace("-", " ").split())

    @cached_property
    def markup(self) -> MarkupLexer:
        return MarkupLexer("" if self.is_style or self.is_script else self.text, self.dialect)

    def script_in(self, spans: list[tuple[int, int]]) -> ScriptLayer:
        return ScriptLayer(self.text, sorted(spans), jsx=True, syntax="astro" if self.dialect == "astro" else "jsx")

    @cached_property
    def script_layer(self) -> ScriptLayer:
        if self.is_script:
            return ScriptLayer(self.text, jsx=self.dialect == "jsx")
        return self.script_in(self.markup.scripts)

    @cached_property
    def script(self) -> Script:
        markup = self.markup
        layer = self.script_in(markup.scripts + markup.bindings) if markup.bindings else self.script_layer
        return Script(layer, sorted(markup.bindings + markup.braced))

    @cached_property
    def embedded(self) -> list[Embedded]:
        if self.is_style or not any(mark in self.text for mark in EMBEDDING_MARKS):
            return []
        return list(embedded_in(self.text, self.script))

    @cached_property
    def embedded_markup(self) -> list[tuple[Embedded, MarkupLexer]]:
        return [(string, string.markup()) for string in self.embedded if string.language in ("lit", "angular")]

    @cached_property
    def jsx_elements(self) -> list[Element]:
        may_have_jsx = self.dialect not in (*STYLE_DIALECTS, "ts") and ("</" in self.text or "/>" in self.text)
        return self.script.layer.lexer.elements if may_have_jsx else []

    @cached_property
    def elements(self) -> list[Element]:
        trees = [self.markup.elements, self.jsx_elements, *(lexer.elements for _, lexer in self.embedded_markup)]
        trees = [tree for tree in trees if tree]
        return trees[0] if len(trees) == 1 else merge_trees([element for tree in trees for element in tree])

    @cached_property
    def sheets(self) -> list[Sheet]:
        if self.is_style:
            return [Sheet(self.text)]
        sheets = [Sheet(self.text[start:end], start) for start, end in self.markup.styles]
        for string in self.embedded:
            if string.language in ("css", "sheet"):
                origin = "template" if string.language == "css" else "sheet"
                sheets.append(Sheet(string.text, string.offset, origin, string.holed))
        for string, lexer in self.embedded_markup:
            for start, end in lexer.styles:
                sheets.append(Sheet(string.text[start:end], string.offset + start, "sheet", string.holed[start:end]))
        return [*sheets, *self.style_attributes()]

    def style_attributes(self) -> Iterator[Sheet]:
        for element in self.elements:
            if (style := element.get("style")) and not style.is_bound:
                holed = INTERPOLATION.sub(lambda hole: HOLE * len(hole[0]), style.raw) if style.value is None else None
                sheet = Sheet(style.raw, style.value_offset, "attribute", holed)
                for rule in sheet.rules:
                    rule.element = element
                yield sheet

    @cached_property
    def rules(self) -> list[Rule]:
        """Every rule at any depth, in file order."""
        rules = [rule for sheet in self.sheets for rule in sheet.rules]
        if self.is_style or not any(mark in self.text for mark in ("tyle", "css", "CSSProperties", "sx=")):
            return rules
        from .css.objects import style_directives, style_objects

        rules += [*style_objects(self.script, self.elements), *style_directives(self.elements)]
        return sorted(rules, key=lambda rule: rule.offset)

    @cached_property
    def declarations(self) -> list[Declaration]:
        return sorted((each for rule in self.rules for each in rule.declarations), key=lambda each: each.offset)

    @cached_property
    def comments(self) -> list[tuple[int, int]]:
        spans = [*self.markup.comments, *(span for sheet in self.sheets for span in sheet.comments)]
        for string, markup in self.embedded_markup:
            spans += [(start + string.offset, end + string.offset) for start, end in markup.comments]
        if not self.is_style:
            lexer = self.script.layer.lexer
            spans += [span for index, span in enumerate(lexer.comments) if index not in lexer.jsx_text]
        return sorted(spans)

    @cached_property
    def layers(self) -> list[Layer]:
        """The file's own script, style and markup as texts, for rules that are patterns."""
        if self.is_style:
            return [StyleLayer(self.text)]
        if self.is_script:
            markup = MarkupLayer(self.jsx_elements, self.text)
            return [self.script_layer, markup] if markup.tags else [self.script_layer]
        lexer = self.markup
        layers: list[Layer] = [MarkupLayer(self.elements if self.dialect == "astro" else lexer.elements, self.text)]
        if lexer.scripts:
            layers.append(self.script_layer)
        if lexer.styles or lexer.style_attributes:
            layers.append(StyleLayer(embedded_styles(self.text, lexer.styles, lexer.style_attributes)))
        return layers
