"""CSS and markup inside a script's strings: tagged templates, and the `template` and `styles` of Angular."""

from __future__ import annotations

from collections.abc import Iterator

from .elements import HOLE
from .markup import MarkupLexer
from .tokens import Script

DEEPEST = 12  # each level of nesting is read again for the one around it
STYLE_TAGS = ("css", "styled", "keyframes", "createGlobalStyle", "injectGlobal")
MARKUP_TAGS = ("html", "svg")


class Embedded:
    """A string that holds `language`: css, sheet (CSS with selectors at its top), lit or angular."""

    def __init__(self, source: str, language: str, chunks: list[tuple[int, int]]) -> None:
        self.source = source
        self.language = language
        self.offset = chunks[0][0]
        self.text = source[self.offset : chunks[-1][1]]
        starts = [*(start for start, _ in chunks[1:]), chunks[-1][1]]
        self.holed = "".join(source[start:end] + HOLE * (after - end) for (start, end), after in zip(chunks, starts))

    def markup(self) -> MarkupLexer:
        """Its elements have the file's offsets. Its spans are still those of the string."""
        lexer = MarkupLexer(self.holed, self.language)
        for element in lexer.elements:
            element.offset += self.offset
            element.open_end += self.offset
            element.end += self.offset
            for attribute in element.attributes:
                if HOLE in attribute.written:
                    attribute.name = ""  # a directive, which may set anything
                attribute.is_interpolated = HOLE in attribute.raw
                attribute.source = self.source
                attribute.offset += self.offset
                attribute.value_offset += self.offset
                attribute.value_end += self.offset
        return lexer


def embedded_in(source: str, script: Script) -> Iterator[Embedded]:
    lexer = script.layer.lexer
    is_angular, is_styled = "@Component" in source, "styled" in source
    for template in lexer.templates:
        if template.chunks and template.depth <= DEEPEST:
            before = script.text[max(0, template.offset - 80) : template.offset].rstrip()
            language = tagged_language(script, template.offset, before, is_styled)
            if language := language or (angular_language(script, template.offset) if is_angular else ""):
                yield Embedded(source, language, template.chunks)
    for start, end, _ in lexer.pieces if is_angular else ():
        if source[start] in "\"'" and end - start > 2 and (language := angular_language(script, start)):
            yield Embedded(source, language, [(start + 1, end - 1)])


def tagged_language(script: Script, offset: int, before: str, is_styled: bool) -> str:
    if before.endswith("{"):  # <style jsx>{`…`}</style>
        return "sheet" if before.rpartition("<")[2].startswith("style") and before[:-1].rstrip()[-1:] == ">" else ""
    if not before.endswith((*STYLE_TAGS, *MARKUP_TAGS)) and not is_styled:
        return ""  # the usual case, reached without tokens
    root = script.at(script.chain_start(script.index_at(offset) - 1)).text
    return "css" if root in STYLE_TAGS else "lit" if root in MARKUP_TAGS else ""


def angular_language(script: Script, offset: int) -> str:
    index = script.index_at(offset)
    if script.at(script.opener(index)).text == "[":
        index = script.opener(index)
    if script.at(index - 1).text != ":" or script.at(script.opener(index) - 2).text != "Component":
        return ""
    return {"template": "angular", "styles": "sheet"}.get(script.at(index - 2).text, "")
