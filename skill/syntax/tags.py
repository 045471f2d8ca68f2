"""An opening tag, written the same way whether it came from HTML, JSX, Vue or Svelte."""

from __future__ import annotations

import re

EVENT_PREFIX = re.compile(r"@|v-on:|on:")
BINDING_PREFIX = re.compile(r":|v-bind:|bind:")
MODIFIERS = re.compile(r"[.|]")
LITERAL_EXPRESSION = re.compile(r"""\{\s{0,9}(?:(-?\d{1,9})|["']([^"'\n]{0,200})["'])\s{0,9}\}""")
JSX_NAMES = {"classname": "class", "htmlfor": "for", "httpequiv": "http-equiv"}
FIRST_CHILD = re.compile(r"\s{0,200}(?:<([A-Za-z][\w.-]{0,40})|\{(?:this\.)?(?:props\.|@render )?(children))")
DYNAMIC = "{}"  # stands for a value that is computed at run time
SPREAD = "spread"  # stands for attributes that are


class Tag:
    def __init__(self, name: str, offset: int) -> None:
        self.name = name
        self.offset = offset
        self.attributes: list[tuple[str, str]] = []

    def note_first_child(self, source: str, after_tag: int) -> None:
        """Rules see it as the attribute `first-child`, which tells a control from a wrapper round other things."""
        if not source.endswith("/>", 0, after_tag) and (child := FIRST_CHILD.match(source, after_tag)):
            self.attributes.append(("first-child", child[1] or child[2]))

    def canonical(self) -> str:
        """`<div className='A' @click.once="go">` -> `<div class="a" onclick="go">`, on one line."""
        return f"<{self.name}{''.join(canonical_attribute(*pair) for pair in self.attributes)}>".lower()


def expression_value(source: str, brace: int) -> str:
    """`{1}` and `{"lazy"}` are as good as literals."""
    literal = LITERAL_EXPRESSION.match(source, brace)
    return literal[1] or literal[2] or "" if literal else DYNAMIC


def canonical_attribute(name: str, value: str) -> str:
    name = name.lower()
    if name == "v-bind":
        name = SPREAD
    elif event := EVENT_PREFIX.match(name):
        name, *modifiers = MODIFIERS.split(f"on{name[event.end() :]}")
        value = " ".join([*modifiers, value])
    elif binding := BINDING_PREFIX.match(name):
        name, value = name[binding.end() :], value if value.isdecimal() else DYNAMIC
    # With no quote or angle bracket left in values, a rule can't take part of one for an attribute or a tag.
    value = " ".join(value.split()).replace('"', "'").replace("<", " ").replace(">", " ")
    return f' {JSX_NAMES.get(name, name)}="{value}"'
