"""Layers for the CSS and markup inside a script's strings and objects, which `check` reads and `scan` doesn't."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from ...syntax.css.rules import Rule
from ...syntax.layers import Layer, MarkupLayer, StyleLayer
from ...syntax.source import Source


class RulesLayer(StyleLayer):
    """Parsed rules, written out again as a flat style sheet."""

    def __init__(self, rules: list[Rule]) -> None:
        pieces = [piece for rule in rules for piece in pieces_of(rule)]
        super().__init__("".join(text for text, _ in pieces))
        self.starts = [0, *accumulate(len(text) for text, _ in pieces)]
        self.offsets = [offset for _, offset in pieces]

    def file_offset(self, offset: int) -> int:
        return self.offsets[bisect_right(self.starts, offset) - 1]


def pieces_of(rule: Rule) -> list[tuple[str, int]]:
    """Each piece's text, and its offset in the file."""
    opening = f"@{rule.at} {rule.prelude}{{" if rule.at else f"{rule.prelude}{{"
    is_guarded = any(above.at == "supports" for above in rule.ancestors())
    declarations = [(f"{each.name}:{each.value};", each.offset) for each in rule.declarations]
    pieces = [(opening, rule.offset), *declarations, ("}\n", rule.offset)]
    return [("@supports{", rule.offset), *pieces, ("}", rule.offset)] if is_guarded else pieces


def all_layers(source: Source) -> Iterator[Layer]:
    if source.dialect == "vue":
        yield from (layer for layer in source.layers if layer.language != "js")
        yield source.script.layer  # with the template's expressions
    else:
        yield from source.layers
    if source.is_style:
        return
    if rules := [rule for rule in source.rules if source.is_script or rule.origin in ("template", "object")]:
        yield RulesLayer(rules)
    if elements := [element for _, lexer in source.embedded_markup for element in lexer.elements]:
        yield MarkupLayer(elements, source.text)
