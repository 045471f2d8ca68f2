"""Split HTML, or a framework's template, into its elements, its scripts and its styles, in one pass."""

from __future__ import annotations

import re

from .elements import HTML_SYNTAXES, VOID, Attribute, Element
from .patterns import lazy
from .script import ScriptLexer

COMMENT_OR_TAG = r"<!--.*?(?:-->|\Z)|<(/?)([A-Za-z][\w.:-]*)"
TOKEN = lazy(COMMENT_OR_TAG, re.S)
BRACED_TOKEN = lazy(rf"{COMMENT_OR_TAG}|\{{/?(?![/*])|\{{", re.S)
MUSTACHE_TOKEN = lazy(rf"{COMMENT_OR_TAG}|\{{\{{", re.S)
TOKENS = {"svelte": BRACED_TOKEN, "astro": BRACED_TOKEN, "vue": MUSTACHE_TOKEN, "angular": MUSTACHE_TOKEN}
MUSTACHE_END = lazy(r"\}\}|<[A-Za-z/!]|\Z")
ATTRIBUTE = lazy(r""">|([^\s<>/="']+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]+)))?""")
# A server's template may quote a word inside a value: `href="{{ url "home" }}"`.
TEMPLATE_ATTRIBUTE = lazy(
    r""">|([^\s<>/="']+)(?:\s*=\s*(?:"((?:[^"{]+|\{[{%][^{}]{0,300}\}|\{)*)"?|'([^']*)'?|([^\s>]+)))?"""
)
BRACED_ATTRIBUTE = lazy(r""">|\{|([^\s<>/="'{]+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>{]+)|\{))?""")
FRONT_MATTER = lazy(r"\s*---(.*?)(?:\n---|\Z)", re.S)
RAW_TEXT_END = {name: lazy(f"</{name}", re.I) for name in ("script", "style", "textarea", "noscript")}
SCRIPT_TYPES = ("", "module", "text/javascript", "application/javascript", "text/babel", "text/typescript")
SCRIPTED_STYLES = ("ts", "js")  # a <style> with this `lang` holds a script's object, not CSS
NEVER_WITH_BRACES = ("type", "dir", "href", "xlink:href", "rel", "loading", "method")  # unless a template fills them in
# The open elements that an opening tag closes, since their closing tags are optional.
CLOSES = {
    **dict.fromkeys(("p", "div", "ul", "ol", "dl", "table", "form", "section", "dialog", "details", "pre"), ("p",)),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "header", "footer", "nav", "main", "article"), ("p",)),
    **dict.fromkeys(("dt", "dd"), ("dt", "dd", "p")),
    **dict.fromkeys(("td", "th"), ("td", "th", "p")),
    **dict.fromkeys(("tbody", "tfoot"), ("td", "th", "tr", "thead", "tbody")),
    "tr": ("td", "th", "tr"),
    "li": ("li", "p"),
    "option": ("option",),
    "optgroup": ("option", "optgroup"),
    "body": ("head",),
}

Spans = list[tuple[int, int]]


class MarkupLexer:
    """Collects `elements`, and the spans of `comments`, `scripts`, `bindings`, `styles` and `style_attributes`.

    Bindings are the expressions of Vue and Angular, which are written in quotes or in `{{ }}`.
    """

    def __init__(self, source: str, dialect: str) -> None:
        self.source = source
        self.dialect = dialect
        self.has_braces = dialect in ("svelte", "astro")
        is_template = dialect == "html" and ("{{" in source or "{%" in source)
        self.attribute = BRACED_ATTRIBUTE if self.has_braces else TEMPLATE_ATTRIBUTE if is_template else ATTRIBUTE
        self.elements: list[Element] = []
        self.comments: Spans = []
        self.scripts: Spans = []
        self.bindings: Spans = []
        self.braced: Spans = []  # those of `scripts` that are Svelte's and Astro's `{…}`
        self.styles: Spans = []
        self.style_attributes: Spans = []
        self.open: list[Element] = []
        self.open_counts: dict[str, int] = {}  # so that a stray closing tag costs no search
        self.expressions = ScriptLexer(source, jsx=dialect == "astro", syntax=dialect)
        self.read()

    def read(self) -> None:
        at = 0
        if self.dialect == "astro" and (front := FRONT_MATTER.match(self.source)):
            self.scripts.append(front.span(1))
            at = front.end()
        while token := TOKENS.get(self.dialect, TOKEN).search(self.source, at):
            at = token.end()
            if token[1]:
                self.close(Element(token[2], at, self.dialect).name, token.start(), at + 1)
            elif token[2]:
                at = self.read_element(Element(token[2], token.start(), self.dialect), at)
            elif token[0] == "{":
                at = self.read_expression(at)
            elif token[0] == "{{" and (end := MUSTACHE_END.search(self.source, at)):
                self.bindings.append((at, end.start()))
                at = end.start()
            elif token[0][0] == "<":
                self.comments.append(token.span())
        while self.open:
            self.pop(len(self.source))

    def pop(self, end: int) -> Element:
        element = self.open.pop()
        element.end = min(end, len(self.source))
        self.open_counts[element.name] -= 1
        return element

    def close(self, name: str, start: int, end: int) -> None:
        if self.open_counts.get(name):
            while self.open[-1].name != name:
                self.pop(start)
            self.pop(end)

    def read_expression(self, at: int) -> int:
        end = self.expressions.read(at, len(self.source), braced=True)
        self.scripts.append((at, max(at, end - 1)))
        self.braced.append(self.scripts[-1])
        return end

    def read_element(self, element: Element, at: int) -> int:
        name = element.name
        at = element.open_end = element.end = self.read_attributes(element, at)
        while self.open and self.dialect in HTML_SYNTAXES and self.open[-1].name in CLOSES.get(name, ()):
            self.pop(element.offset)
        if self.open:
            self.open[-1].adopt(element)
        self.elements.append(element)
        if name in VOID or (name != "script" and self.source.endswith("/>", 0, at)):
            return at
        if self.dialect == "astro" and self.source.endswith("/>", 0, at):
            return at
        self.open.append(element)
        self.open_counts[name] = self.open_counts.get(name, 0) + 1
        return self.read_raw_text(element, at) if name in RAW_TEXT_END else at

    def read_raw_text(self, element: Element, at: int) -> int:
        closing = RAW_TEXT_END[element.name].search(self.source, at)
        end = closing.start() if closing else len(self.source)
        kind = next((attribute.raw for attribute in element.attributes if attribute.written.lower() == "type"), "")
        if element.name == "style" and (element.value("lang") or "").lower() not in SCRIPTED_STYLES:
            self.styles.append((at, end))
        elif element.name == "script" and kind.lower() in SCRIPT_TYPES:
            self.scripts.append((at, end))
        return end

    def is_filled_in(self, name: str, value: str) -> bool:
        if self.dialect == "html" and name.lower() in NEVER_WITH_BRACES:
            return "{" in value or (value.startswith("%") and value.endswith("%"))  # as in SvelteKit's app.html
        return self.dialect == "svelte" and "{" in value

    def read_attributes(self, element: Element, at: int) -> int:
        while token := self.attribute.search(self.source, at):
            at = token.end()
            if token[0] == ">":
                return at
            name, group = token[1] or "", token.lastindex or 0
            span = token.span(group) if group > 1 else (at, at)
            braced = group < 2 and self.has_braces and token[0].endswith("{")
            attribute = Attribute(self.source, name, token.start(), span, braced=braced)
            element.attributes.append(attribute)
            if braced:
                at = self.read_expression(at)
                attribute.close(at - 1)
            elif group > 1:
                attribute.is_interpolated = self.is_filled_in(name, token[group])
                if name.lower() == "style":
                    self.style_attributes.append(span)
                elif name.lower().startswith("on") and name.isalpha():
                    self.scripts.append(span)
                elif attribute.is_bound:
                    self.bindings.append(span)
        return len(self.source)
