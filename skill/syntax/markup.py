"""Split HTML, Vue or Svelte into its tags, its scripts and its styles, in one pass."""

from __future__ import annotations

import re

from .script import ScriptLexer
from .tags import DYNAMIC, SPREAD, Tag, expression_value

COMMENT_OR_TAG = r"<!--.*?(?:-->|\Z)|<([A-Za-z][\w.:-]*)"
TOKEN = re.compile(COMMENT_OR_TAG, re.S)
SVELTE_TOKEN = re.compile(rf"{COMMENT_OR_TAG}|\{{/?", re.S)
ATTRIBUTE = re.compile(r""">|([^\s<>/="']+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]+)))?""")
SVELTE_ATTRIBUTE = re.compile(r""">|\{|([^\s<>/="'{]+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>{]+)|\{))?""")
RAW_TEXT_END = {name: re.compile(f"</{name}", re.I) for name in ("script", "style", "textarea", "noscript")}
SCRIPT_TYPES = ("", "module", "text/javascript", "application/javascript", "text/babel", "text/typescript")


class MarkupLexer:
    """Collects `tags`, and the spans of `scripts`, `styles` and `style_attributes`."""

    def __init__(self, source: str, dialect: str) -> None:
        self.source = source
        self.dialect = dialect
        self.tags: list[Tag] = []
        self.scripts: list[tuple[int, int]] = []
        self.styles: list[tuple[int, int]] = []
        self.style_attributes: list[tuple[int, int]] = []
        at = 0
        while token := (SVELTE_TOKEN if dialect == "svelte" else TOKEN).search(source, at):
            at = token.end()
            if token[1]:
                at = self.read_element(Tag(token[1], token.start()), at)
            elif token[0] == "{":
                at = self.read_expression(at)

    def read_expression(self, at: int) -> int:
        end = ScriptLexer(self.source).read(at, len(self.source), braced=True)
        self.scripts.append((at, max(at, end - 1)))
        return end

    def read_element(self, tag: Tag, at: int) -> int:
        at = self.read_attributes(tag, at)
        if self.dialect != "html" and not tag.name.islower():
            return at  # a component, whatever element its name resembles
        tag.note_first_child(self.source, at)
        self.tags.append(tag)
        name = tag.name.lower()
        if name not in RAW_TEXT_END or (name != "script" and self.source.endswith("/>", 0, at)):
            return at
        closing = RAW_TEXT_END[name].search(self.source, at)
        end = closing.start() if closing else len(self.source)
        kind = next((value for key, value in tag.attributes if key.lower() == "type"), "")
        if name == "style":
            self.styles.append((at, end))
        elif name == "script" and kind.lower() in SCRIPT_TYPES:
            self.scripts.append((at, end))
        return end

    def read_attributes(self, tag: Tag, at: int) -> int:
        while token := (SVELTE_ATTRIBUTE if self.dialect == "svelte" else ATTRIBUTE).search(self.source, at):
            at = token.end()
            name, group = token[1], token.lastindex or 0
            if token[0] == ">":
                return at
            if group > 1:
                computed = self.dialect == "svelte" and token[group].startswith("{")
                tag.attributes.append((name, DYNAMIC if computed else token[group]))
                if name.lower() == "style":
                    self.style_attributes.append(token.span(group))
                elif name.lower().startswith("on") and name.isalpha():
                    self.scripts.append(token.span(group))
            elif self.dialect == "svelte" and token[0].endswith("{"):
                tag.attributes.append((name or SPREAD, expression_value(self.source, at - 1)))
                at = self.read_expression(at)
            else:
                tag.attributes.append((name, ""))
        return len(self.source)
