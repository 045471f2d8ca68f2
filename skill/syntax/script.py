"""Find the parts of JavaScript or TypeScript that aren't code, and its JSX tags, in one pass."""

from __future__ import annotations

import re

from .tags import SPREAD, Tag, expression_value

# Every closing delimiter is optional, so no match can fail and backtrack, and unclosed text is consumed once.
COMMENT_OR_STRING = r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?"""
TOP_LEVEL_TOKEN = re.compile(rf"{COMMENT_OR_STRING}|`|/|<", re.S)
NESTED_TOKEN = re.compile(rf"{COMMENT_OR_STRING}|`|/|<|\{{|\}}", re.S)
REGEX_LITERAL = re.compile(r"/(?:[^/\\\[\n]+|\\.|\[(?:[^\]\\\n]+|\\.)*\]?)*/?")
TEMPLATE_TOKEN = re.compile(r"\\.|`|\$\{", re.S)
BEFORE_OPERAND = re.compile(r"(?:[(,=:\[!&|?{};*%>~^]|(?<![+-])[+-]|(?<![\w$.])(?:return|typeof|case|yield|default))\Z")
JSX_OPENING = re.compile(r"<([A-Za-z][\w.:-]*|(?=>))")
JSX_CLOSING = re.compile(r"</([\w.:-]*)")
TYPE_PARAMETER_END = re.compile(r"\s{0,9}(?:[,>=:]|extends\b)")
JSX_TAG_TOKEN = re.compile(r"""/?>|\{|//[^\n]*|/\*.*?(?:\*/|\Z)|([\w:-]+)(?:\s*=\s*("[^"]*"?|'[^']*'?|\{))?""", re.S)
JSX_CHILD_TOKEN = re.compile(r"\{|</[^<>]*>?|<([A-Za-z][\w.:-]*|(?=>))")
BRACES, TEMPLATE, TAG, CHILDREN = range(4)


class ScriptLexer:
    """Collects `comments` (JSX text counts as one), the insides of `strings`, and JSX `tags`."""

    def __init__(self, source: str, *, jsx: bool = False) -> None:
        self.source = source
        self.comments: list[tuple[int, int]] = []
        self.strings: list[tuple[int, int]] = []
        self.tags: list[Tag] = []
        self.jsx = jsx and ("</" in source or "/>" in source)
        self.closed_names = set(JSX_CLOSING.findall(source)) if self.jsx else set()
        self.open_tags: list[Tag] = []
        self.modes: list[int] = []  # a stack, not recursion, so that no depth of nesting overflows
        self.expects_operand = True

    def read(self, at: int, end: int, *, braced: bool = False) -> int:
        """Read up to `end`, or with `braced`, past the `}` that closes the brace before `at`."""
        self.modes = [BRACES] if braced else []
        self.expects_operand = True
        steps = (self.in_code, self.in_template, self.in_tag, self.in_children)
        while at < end and (self.modes or not braced):
            at = steps[self.modes[-1] if self.modes else BRACES](at, end)
        return at

    def in_code(self, at: int, end: int) -> int:
        token = (NESTED_TOKEN if self.modes else TOP_LEVEL_TOKEN).search(self.source, at, end)
        if not token:
            return end
        start, stop = token.span()
        first = self.source[start]
        if first in "\"'":
            self.strings.append((start + 1, max(start + 1, stop - 1)))
        elif first == "`":
            self.modes.append(TEMPLATE)
        elif first == "{":
            self.modes.append(BRACES)
        elif first == "}":
            self.modes.pop()
        else:
            if preceding := self.source[at:start].rstrip():
                self.expects_operand = bool(BEFORE_OPERAND.search(preceding[-8:]))
            if stop - start > 1:
                self.comments.append((start, stop))
                return stop
            return self.slash_or_angle(start, end)
        self.expects_operand = first == "{"
        return stop

    def slash_or_angle(self, start: int, end: int) -> int:
        """Where an operand is due, `/` opens a regular expression and `<` a JSX element. Elsewhere both operate."""
        if self.expects_operand:
            self.expects_operand = False
            if literal := REGEX_LITERAL.match(self.source, start, end):
                self.strings.append((start + 1, max(start + 1, literal.end() - 1)))
                return literal.end()
            opening = JSX_OPENING.match(self.source, start, end) if self.jsx else None
            if opening and (
                opening[1] in self.closed_names or not TYPE_PARAMETER_END.match(self.source, opening.end())
            ):
                return self.open_tag(opening)
        self.expects_operand = self.source[start - 1 : start + 1] != "<<"
        return start + 1 + self.source.startswith("<<", start)

    def in_template(self, at: int, end: int) -> int:
        for token in TEMPLATE_TOKEN.finditer(self.source, at, end):
            if token[0][0] != "\\":
                self.strings.append((at, token.start()))
                self.expects_operand = token[0] == "${"
                if self.expects_operand:
                    self.modes.append(BRACES)
                else:
                    self.modes.pop()
                return token.end()
        self.strings.append((at, end))
        return end

    def open_tag(self, opening: re.Match[str]) -> int:
        tag = Tag(opening[1], opening.start())
        if tag.name.islower():
            self.tags.append(tag)
        self.open_tags.append(tag)
        self.modes.append(TAG)
        return opening.end()

    def in_tag(self, at: int, end: int) -> int:
        token = JSX_TAG_TOKEN.search(self.source, at, end)
        if not token:
            return end
        name, value = token[1], token[2] or ""
        if token[0] in (">", "/>"):
            self.open_tags.pop().note_first_child(self.source, token.end())
            self.modes[-1:] = [CHILDREN] if token[0] == ">" else []
            self.expects_operand = False
        elif "{" in (token[0], value):
            self.open_tags[-1].attributes.append((name or SPREAD, expression_value(self.source, token.end() - 1)))
            self.modes.append(BRACES)
            self.expects_operand = True
        elif name:
            self.open_tags[-1].attributes.append((name, value[1:-1]))
            if len(value) > 2:
                self.strings.append((token.start(2) + 1, token.end() - 1))
        else:
            self.comments.append(token.span())
        return token.end()

    def in_children(self, at: int, end: int) -> int:
        token = JSX_CHILD_TOKEN.search(self.source, at, end)
        self.comments.append((at, token.start() if token else end))
        if not token:
            return end
        if token[1] is not None:
            return self.open_tag(token)
        self.expects_operand = token[0] == "{"
        if self.expects_operand:
            self.modes.append(BRACES)
        else:
            self.modes.pop()
        return token.end()
