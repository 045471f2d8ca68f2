"""Run the rules over one source text."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property

from ...syntax.layers import Layer, StyleLayer
from ...syntax.source import Source
from ..snippets import snippet_at
from .rules import LANGUAGES, Rule, compiled

BEFORE_REACH = 100


def word_splitter(extra_letters: bytes) -> bytes:
    """A table for bytes.translate that turns everything but a word's letters into spaces."""
    return bytes(byte if bytes([byte]).isalnum() or byte in extra_letters else 32 for byte in range(256))


SPLITTERS = {"js": word_splitter(b"_$"), "css": word_splitter(b"_$-"), "html": word_splitter(b"_$-")}


class Finding:
    def __init__(self, rule: Rule, line: int, snippet: str) -> None:
        self.rule = rule
        self.line = line
        self.snippet = snippet


class Search:
    """Checks places in one layer. Each context pattern is run over the layer once, however many places ask."""

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.offsets: dict[str, list[int]] = {}
        self.tested: dict[str, bool] = {}

    @cached_property
    def is_in_a_type(self) -> Callable[[int], bool]:
        from .typescript import Types

        return Types(self.layer).contain

    def occurs(self, pattern: str, start: int, end: int) -> bool:
        if pattern not in self.offsets:
            self.offsets[pattern] = [match.start() for match in compiled(pattern).finditer(self.layer.text)]
        return bisect_left(self.offsets[pattern], start) < bisect_left(self.offsets[pattern], end)

    def detects(self, names: str) -> bool:
        """Whether the file tests for the modern feature anywhere: the old code is then its other branch."""
        if names not in self.tested:
            text = self.layer.text
            if self.layer.language == "css":
                self.tested[names] = bool(compiled(rf"@supports[^{{;]{{0,120}}(?:{names})").search(text))
            else:
                from ...syntax.detection import is_tested  # its patterns are slow to compile

                self.tested[names] = any(is_tested(text, *match.span()) for match in compiled(names).finditer(text))
        return self.tested[names]

    def is_inside(self, pattern: str, offset: int) -> bool:
        """Whether the selector of the CSS rule at `offset`, or of the rule that it is nested in, matches."""
        layer = self.layer
        if not isinstance(layer, StyleLayer) or not (own := layer.block_of(offset)):
            return False
        blocks = filter(None, (own, own.parent))
        return any(self.occurs(pattern, layer.prelude_start(block), block.start) for block in blocks)

    def file_qualifies(self, rule: Rule) -> bool:
        size = len(self.layer.raw)
        return not (
            (rule.file_has and not self.occurs(rule.file_has, 0, size))
            or (rule.file_lacks and self.occurs(rule.file_lacks, 0, size))
            or (rule.fallback_for and self.detects(rule.fallback_for))
        )

    def place_qualifies(self, rule: Rule, offset: int) -> bool:
        if rule.near or rule.not_near:
            span = self.layer.surroundings(offset)
            if not all(self.occurs(pattern, *span) for pattern in rule.near):
                return False
            if rule.not_near and self.occurs(rule.not_near, *span):
                return False
        if rule.not_inside and self.is_inside(rule.not_inside, offset):
            return False
        if self.layer.language == "js" and self.is_in_a_type(offset):
            return False
        return rule.hazard or not self.layer.is_fallback(offset)

    def find(self, rule: Rule, word: str) -> Iterator[int]:
        layer, pattern = self.layer, compiled(rule.pattern(word))
        if not pattern.search(layer.raw):
            return  # the usual case, reached without lexing the file
        for match in pattern.finditer(layer.text):
            offset = match.start()
            if layer.code[offset] == " ":
                continue
            if rule.before and not ends_at(rule.before, layer.text, offset):
                continue
            if rule.not_before and ends_at(rule.not_before, layer.text, offset):
                continue
            if not self.file_qualifies(rule):
                return
            if self.place_qualifies(rule, offset):
                yield layer.file_offset(offset)
                if rule.once:
                    return


def ends_at(pattern: str, text: str, offset: int) -> bool:
    return bool(compiled(rf"(?:{pattern})\Z").search(text, max(0, offset - BEFORE_REACH), offset))


class Scanner:
    def __init__(self, rules: list[Rule]) -> None:
        self.by_word: dict[str, dict[bytes, list[Rule]]] = {language: {} for language in LANGUAGES}
        self.with_finders = [rule for rule in rules if rule.finder]
        for rule in rules:
            for word in rule.words:
                self.by_word[rule.language].setdefault(word.encode(), []).append(rule)

    def pattern_places(self, layer: Layer) -> Iterator[tuple[int, Rule]]:
        """Only the rules whose words are in the layer run, so a rule costs nothing in files that it can't match."""
        by_word = self.by_word[layer.language]
        words = layer.raw.encode(errors="replace").translate(SPLITTERS[layer.language]).split()
        search = Search(layer)
        for word in by_word.keys() & words:
            for rule in by_word[word]:
                # A rule at a word as common as `import` has hints, which spare most files its pattern's compiling.
                if any(hint in layer.raw for hint in rule.hints):
                    yield from ((offset, rule) for offset in search.find(rule, word.decode()))

    def places(
        self, source: Source, layers: Iterable[Layer], applies: Callable[[Rule], bool] = lambda rule: True
    ) -> Iterator[tuple[int, Rule]]:
        """In file order. A rule reports a line once, or with `once`, a file once."""
        lowered = source.text.lower()

        @cache
        def is_wanted(rule: Rule) -> bool:
            return any(trigger in lowered for trigger in rule.triggers) and applies(rule)

        found = [(offset, rule) for layer in layers for offset, rule in self.pattern_places(layer) if is_wanted(rule)]
        for rule in filter(is_wanted, self.with_finders):
            finder = __import__(f"{__package__}.{rule.finder}", fromlist=["find"])
            found += [(offset, rule) for offset in finder.find(source)]
        found.sort(key=lambda place: (place[0], place[1].id))
        present = {rule.id for _, rule in found}
        reported = set()
        for offset, rule in found:
            key = (rule.id, 0 if rule.once else source.line_of(offset))
            if key not in reported and rule.yields_to not in present:
                reported.add(key)
                yield offset, rule

    def scan(self, text: str, dialect: str) -> list[Finding]:
        source = Source(text, dialect)
        places = self.places(source, source.layers)
        return [Finding(rule, source.line_of(offset), snippet_at(text, offset)) for offset, rule in places]
