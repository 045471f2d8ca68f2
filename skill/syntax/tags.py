"""An opening tag as one line of text, written the same way in every dialect, for rules that are patterns."""

from __future__ import annotations

from .elements import Attribute, Element
from .patterns import lazy

EVENT_PREFIX = lazy(r"@|v-on:|on:")
BINDING_PREFIX = lazy(r":|v-bind:|bind:")
MODIFIERS = lazy(r"[.|]")
LITERAL_EXPRESSION = lazy(r"""\{\s{0,9}(?:(-?\d{1,9})|["']([^"'\n]{0,200})["'])\s{0,9}\}""")
JSX_NAMES = {"classname": "class", "htmlfor": "for", "httpequiv": "http-equiv"}
FIRST_CHILD = lazy(r"\s{0,200}(?:<([A-Za-z][\w.-]{0,40})|\{(?:this\.)?(?:props\.|@render )?(children))")
DYNAMIC = "{}"  # stands for a value that is computed at run time
SPREAD = "spread"  # stands for attributes that are


def canonical(element: Element, source: str) -> str:
    """`<div className='A' @click.once="go">` -> `<div class="a" onclick="go">`.

    The first child shows as the attribute `first-child`, which tells a control from a wrapper round other things.
    """
    pairs = [written_pair(attribute, element.syntax) for attribute in element.attributes]
    if not source.endswith("/>", 0, element.open_end) and (child := FIRST_CHILD.match(source, element.open_end)):
        pairs.append(("first-child", child[1] or child[2]))
    return f"<{element.written}{''.join(canonical_attribute(*pair) for pair in pairs)}>".lower()


def written_pair(attribute: Attribute, syntax: str) -> tuple[str, str]:
    if attribute.braced:
        literal = LITERAL_EXPRESSION.match(attribute.source, attribute.value_offset - 1)
        return attribute.written or SPREAD, literal[1] or literal[2] or "" if literal else DYNAMIC
    if syntax in ("angular", "lit") and attribute.is_bound:
        is_event = attribute.written.startswith("(")
        return attribute.name, attribute.raw if is_event else attribute.value or DYNAMIC
    return attribute.written, DYNAMIC if syntax == "svelte" and attribute.raw.startswith("{") else attribute.raw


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
