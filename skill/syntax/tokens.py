"""A file's script as tokens, with its brackets paired."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property

from .layers import ScriptLayer
from .patterns import lazy

TOKEN = lazy(
    r"(\$\{|\.\.\.|\?\.(?!\d)|=>|[=!]==?|(?:\?\?|&&|\|\||\*\*|<<)=?|\+\+|--|[-+*/%&|^<]=|[^\s\w$#.]|\.(?!\d))"
    r"|(\.?\d(?:[eE][+-]|[\w]|\.(?![A-Za-z_$.]))*)|(#?[\w$]+)"
)
KINDS = ("", "punct", "number", "name")
OPENERS = {")": ("(",), "]": ("[",), "}": ("{", "${")}
DOTS = (".", "?.")
LONGEST_TYPE = 100  # tokens
DEEPEST_TYPE = 4
ENDS_A_COMPARISON = ("", ";", ")", "]", "}", "&&", "||", "?")  # so the `<` before it opened no type
BEFORE_A_VALUE = ("return", "await", "yield", "throw", "typeof", "case", "in", "of", "default")  # no callee, no array
QUOTES = ("'", '"', "`")


class Token:
    """`kind` is name, number, string, regex, punct, or tag: a JSX tag's name, attribute or end."""

    __slots__ = ("kind", "offset", "text")

    def __init__(self, kind: str, text: str, offset: int) -> None:
        self.kind = kind
        self.text = text
        self.offset = offset

    @property
    def end(self) -> int:
        return self.offset + len(self.text)

    @property
    def value(self) -> str:
        """A string without its quotes. Any other token as it is."""
        if self.kind != "string":
            return self.text
        text = self.text[1:] if self.text.startswith(QUOTES) else self.text
        return text[:-1] if text.endswith(QUOTES) else text


NOTHING = Token("", "", 0)


class Script:
    """`text` has no comments, and `code` has nothing inside its strings either. Both keep the file's offsets."""

    def __init__(self, layer: ScriptLayer, expressions: list[tuple[int, int]] | None = None) -> None:
        self.layer = layer
        self.expressions = expressions or []  # the spans that are in a template, in order

    @property
    def text(self) -> str:
        return self.layer.text

    @property
    def code(self) -> str:
        return self.layer.code

    @cached_property
    def tokens(self) -> list[Token]:
        text, at = self.text, 0
        tokens: list[Token] = []
        for start, end, kind in [*self.layer.lexer.pieces, (len(text), len(text), "")]:
            if at < start:
                found = TOKEN.finditer(text, at, start)
                tokens += [Token(KINDS[token.lastindex or 0], token[0], token.start()) for token in found]
            if start < end:
                tokens.append(Token(kind, text[start:end], start))
            at = end
        return tokens

    @cached_property
    def offsets(self) -> list[int]:
        return [token.offset for token in self.tokens]

    @cached_property
    def nesting(self) -> tuple[dict[int, int], list[int]]:
        """Each bracket's partner, and for each token the bracket that it is inside."""
        partners: dict[int, int] = {}
        inside: list[int] = []
        tokens, stack = self.tokens, [-1]
        for index, token in enumerate(tokens):
            text = token.text if token.kind == "punct" else ""
            if text in OPENERS and len(stack) > 1 and tokens[stack[-1]].text in OPENERS[text]:
                partners[index] = stack.pop()
                partners[partners[index]] = index
            inside.append(stack[-1])
            if text in ("(", "[", "{", "${"):
                stack.append(index)
        return partners, inside

    def at(self, index: int) -> Token:
        """An empty token stands for those before the first and after the last."""
        return self.tokens[index] if 0 <= index < len(self.tokens) else NOTHING

    def index_at(self, offset: int) -> int:
        """The last token that starts at or before `offset`."""
        return bisect_right(self.offsets, offset) - 1

    def expression_around(self, index: int) -> range:
        """The tokens of the template's expression that the token is in. Empty for a token of a script."""
        offset = self.at(index).offset
        nearest = bisect_right(self.expressions, (offset, len(self.text))) - 1
        start, end = self.expressions[nearest] if nearest >= 0 else (0, 0)
        return range(self.index_at(start - 1) + 1, self.index_at(end - 1) + 1) if offset < end else range(0)

    def partner(self, index: int) -> int:
        return self.nesting[0].get(index, -1)

    def opener(self, index: int) -> int:
        return self.nesting[1][index] if 0 <= index < len(self.tokens) else -1

    def items(self, opener: int) -> list[range]:
        """The indices of each argument of a call, or of each item of an array or an object."""
        items, start, end = [], opener + 1, self.partner(opener)
        index = start
        while index < end:
            if self.tokens[index].text == "," and self.tokens[index].kind == "punct":
                items.append(range(start, index))
                start = index + 1
            index = max(index, self.partner(index)) + 1
        return [item for item in (*items, range(start, end)) if item]

    def call_opener(self, index: int) -> int:
        """The bracket that calls the name at `index`, as in `name(`, `name?.(` and `name<Type>(`, or -1."""
        index += 1 + (self.at(index + 1).text == "?.")
        if self.at(index).text == "<":
            index = self.after_type_arguments(index)
        return index if self.at(index).text == "(" else -1

    def after_type_arguments(self, index: int) -> int:
        depth = 0
        for _ in range(LONGEST_TYPE):
            text = self.at(index).text
            depth += {"<": 1, ">": -1}.get(text, 0)
            if not depth:
                return index + 1
            if text in ENDS_A_COMPARISON or depth > DEEPEST_TYPE:
                break
            index = max(index, self.partner(index)) + 1
        return -1

    def chain_start(self, index: int) -> int:
        """The first token of the chain that ends at `index`: `styled` in `styled(A).attrs(b)<Props>`."""
        for _ in range(64):
            token = self.at(index)
            if token.text in (")", "]") and self.partner(index) >= 0:
                index = self.partner(index)
                before = self.at(index - 1)
                if before.kind != "name" and before.text not in (")", "]", ">"):
                    break
                if before.text in BEFORE_A_VALUE and self.at(index - 2).text not in DOTS:
                    break
                index -= 1
            elif token.text == ">" and token.kind == "punct":
                index = self.before_type_arguments(index)
            elif token.kind == "name" and self.at(index - 1).text in (".", "?."):
                index -= 2
            else:
                break
        return index

    def before_type_arguments(self, index: int) -> int:
        depth = 0
        for at in range(index, max(-1, index - LONGEST_TYPE), -1):
            depth += {">": 1, "<": -1}.get(self.tokens[at].text, 0)
            if not depth:
                return at - 1
        return -1
