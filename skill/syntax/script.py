"""Find the parts of JavaScript or TypeScript that aren't code, and its JSX elements, in one pass."""

from __future__ import annotations

import re

from .elements import VOID, Attribute, Element
from .patterns import lazy

# Every closing delimiter is optional, so no match can fail and backtrack, and unclosed text is consumed once.
COMMENT_OR_STRING = r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?"""
TOP_LEVEL_TOKEN = lazy(rf"{COMMENT_OR_STRING}|`|/|<", re.S)
NESTED_TOKEN = lazy(rf"{COMMENT_OR_STRING}|`|/|<|\{{|\}}", re.S)
REGEX_LITERAL = lazy(r"/(?:[^/\\\[\n]+|\\.|\[(?:[^\]\\\n]+|\\.)*\]?)*/?")
TEMPLATE_TOKEN = lazy(r"\\.|`|\$\{", re.S)
BEFORE_OPERAND = lazy(r"(?:[(,=:\[!&|?{};*%>~^]|(?<![+-])[+-]|(?<![\w$.])(?:return|typeof|case|yield|default))\Z")
JSX_OPENING = lazy(r"<([A-Za-z][\w.:-]*|(?=>))")
JSX_CLOSING = lazy(r"</([\w.:-]*)")
TYPE_PARAMETER_END = lazy(r"\s{0,9}(?:[,>=:]|extends\b)")
JSX_TAG_TOKEN = lazy(r"""/?>|\{|//[^\n]*|/\*.*?(?:\*/|\Z)|([\w:-]+)(?:\s*=\s*("[^"]*"?|'[^']*'?|\{))?""", re.S)
JSX_CHILD_TOKEN = lazy(r"\{|</[^<>]*>?|<([A-Za-z][\w.:-]*|(?=>))")
BRACES, TEMPLATE, TAG, CHILDREN = range(4)


class Template:
    """A template literal. `chunks` are the spans of its text, between the `${…}`."""

    def __init__(self, offset: int, depth: int) -> None:
        self.offset = offset
        self.depth = depth  # how many templates it is inside
        self.chunks: list[tuple[int, int]] = []


class ScriptLexer:
    """Collects `comments` (JSX text counts as one), the insides of `strings`, `templates` and JSX `elements`.

    `pieces` are the tokens that can't be told without this lexer, each as its start, end and kind.
    """

    def __init__(self, source: str, *, jsx: bool = False, syntax: str = "jsx") -> None:
        self.source = source
        self.syntax = syntax
        self.comments: list[tuple[int, int]] = []
        self.jsx_text: set[int] = set()  # the places in `comments` that hold JSX text
        self.strings: list[tuple[int, int]] = []
        self.pieces: list[tuple[int, int, str]] = []
        self.templates: list[Template] = []
        self.elements: list[Element] = []
        self.jsx = jsx and ("</" in source or "/>" in source)
        self.closed_names = set(JSX_CLOSING.findall(source)) if self.jsx else set()
        self.open_elements: list[Element] = []
        self.open_templates: list[Template] = []
        self.modes: list[int] = []  # a stack, not recursion, so that no depth of nesting overflows
        self.expects_operand = True

    def read(self, at: int, end: int, *, braced: bool = False) -> int:
        """Read up to `end`, or with `braced`, past the `}` that closes the brace before `at`."""
        self.modes = [BRACES] if braced else []
        self.open_elements, self.open_templates = [], []
        self.expects_operand = True
        steps = (self.in_code, self.in_template, self.in_tag, self.in_children)
        while at < end and (self.modes or not braced):
            at = steps[self.modes[-1] if self.modes else BRACES](at, end)
        for element in self.open_elements:
            element.end = at
        return at

    def in_code(self, at: int, end: int) -> int:
        token = (NESTED_TOKEN if self.modes else TOP_LEVEL_TOKEN).search(self.source, at, end)
        if not token:
            return end
        start, stop = token.span()
        first = self.source[start]
        if first in "\"'":
            self.strings.append((start + 1, max(start + 1, stop - 1)))
            self.pieces.append((start, stop, "string"))
        elif first == "`":
            self.templates.append(Template(start, len(self.open_templates)))
            self.open_templates.append(self.templates[-1])
            self.modes.append(TEMPLATE)
        elif first == "{":
            self.modes.append(BRACES)
        elif first == "}":
            self.modes.pop()
            if self.modes and self.modes[-1] == TAG:
                self.open_elements[-1].attributes[-1].close(start)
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
                self.pieces.append((start, literal.end(), "regex"))
                return literal.end()
            opening = JSX_OPENING.match(self.source, start, end) if self.jsx else None
            if opening and (
                opening[1] in self.closed_names or not TYPE_PARAMETER_END.match(self.source, opening.end())
            ):
                return self.open_tag(opening)
        self.expects_operand = self.source[start - 1 : start + 1] != "<<"
        return start + 1 + self.source.startswith("<<", start)

    def in_template(self, at: int, end: int) -> int:
        token = next((token for token in TEMPLATE_TOKEN.finditer(self.source, at, end) if token[0][0] != "\\"), None)
        stop = token.start() if token else end
        template = self.open_templates[-1]
        is_last = token is not None and token[0] == "`"
        self.pieces.append((at if template.chunks else template.offset, stop + 1 if is_last else stop, "string"))
        self.strings.append((at, stop))
        template.chunks.append((at, stop))
        self.expects_operand = not is_last
        if is_last:
            self.modes.pop()
            self.open_templates.pop()
        else:
            self.modes.append(BRACES)
        return token.end() if token else end

    def open_tag(self, opening: re.Match[str]) -> int:
        element = Element(opening[1], opening.start(), self.syntax)
        if self.open_elements and self.open_elements[-1].open_end > self.open_elements[-1].offset:
            self.open_elements[-1].adopt(element)  # but one that is passed in an attribute is no child
        self.elements.append(element)
        self.open_elements.append(element)
        self.pieces.append((*opening.span(), "tag"))
        self.modes.append(TAG)
        return opening.end()

    def in_tag(self, at: int, end: int) -> int:
        token = JSX_TAG_TOKEN.search(self.source, at, end)
        if not token:
            return end
        (start, stop), element = token.span(), self.open_elements[-1]
        name, value = token[1] or "", token[2] or ""
        if token[0] in (">", "/>"):
            self.pieces.append((start, stop, "tag"))
            element.open_end = stop
            self.modes[-1] = CHILDREN
            self.expects_operand = False
            if token[0] == "/>" or (self.syntax == "astro" and element.name in VOID):
                self.close_element(stop)
        elif "{" in (token[0], value):
            if name:
                self.pieces.append((start, stop - 1, "tag"))
            element.attributes.append(Attribute(self.source, name, start, (stop, stop), braced=True))
            self.modes.append(BRACES)
            self.expects_operand = True
        elif name:
            self.pieces.append((start, stop, "tag"))
            span = (token.start(2) + 1, stop - 1) if len(value) > 2 else (stop, stop)
            element.attributes.append(Attribute(self.source, name, start, span))
            if len(value) > 2:
                self.strings.append(span)
        else:
            self.comments.append((start, stop))
        return stop

    def close_element(self, end: int) -> None:
        self.open_elements.pop().end = end
        self.modes.pop()

    def in_children(self, at: int, end: int) -> int:
        token = JSX_CHILD_TOKEN.search(self.source, at, end)
        self.jsx_text.add(len(self.comments))
        self.comments.append((at, token.start() if token else end))
        if not token:
            return end
        if token[1] is not None:
            return self.open_tag(token)
        self.expects_operand = token[0] == "{"
        if self.expects_operand:
            self.modes.append(BRACES)
        else:
            self.pieces.append((*token.span(), "tag"))
            self.close_element(token.end())
        return token.end()
