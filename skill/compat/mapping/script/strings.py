"""The keys of the other languages in a script's strings: events, selectors, media queries, attributes and styles."""

from __future__ import annotations

from collections.abc import Iterable

from ....syntax.css.objects import css_name
from ....syntax.css.parser import Sheet
from ....syntax.markup import MarkupLexer
from ....syntax.tokens import Script, Token
from ..css.preludes import condition_uses, selector_uses
from ..css.rules import CssMapper
from ..markup import MarkupMapper
from ..members import event_use
from ..uses import Keys, Use
from .syntax import regex_uses

SELECTING = ("querySelector", "querySelectorAll", "closest", "matches")
READS_STRINGS = {*SELECTING, "addEventListener", "matchMedia", "setProperty", "createElement", "setAttribute", "RegExp"}
STYLE_MEMBERS = ("cssText", "cssFloat", "length", "item", "parentRule")


def moved(uses: Iterable[Use], token: Token) -> list[Use]:
    """Only what the data knows: a string may be meant for a library that has names of its own."""
    found = [use for use in uses if use.entries]
    for use in found:
        use.offset = token.offset
    return found


def string_uses(keys: Keys, script: Script, name: str, type_: str, opener: int) -> list[Use]:
    """For a call of `name` on an object of `type_`, which may be unknown."""
    first = script.at(opener + 1)
    if name not in READS_STRINGS or first.kind != "string" or script.at(opener + 2).text not in (",", ")"):
        return []
    second = script.at(opener + 3)
    value = second.value if second.kind == "string" and script.at(opener + 4).text in (",", ")") else ""
    if name == "addEventListener":
        return [event] if (event := event_use(keys, first.value, first.offset, type_)) else []
    if name == "RegExp":
        return moved(regex_uses(keys, first.value.replace("\\\\", "\\"), value, 0), first)
    if name in SELECTING:
        return moved(selector_uses(keys, first.value), first)
    if name == "matchMedia":
        return moved(condition_uses(keys, "media", first.value), first)
    if name == "setProperty":
        return moved(declaration_uses(keys, first.value, value), first)
    tag = f"<{first.value}>" if name == "createElement" else f'<div {first.value}="{value}">'
    return moved(MarkupMapper(keys).uses(MarkupLexer(tag, "html").elements, tag), first)


def declaration_uses(keys: Keys, name: str, value: str) -> Iterable[Use]:
    return CssMapper(keys).uses(Sheet(f"{name}: {value}", origin="attribute").rules, is_preprocessed=False)


def style_uses(keys: Keys, script: Script, index: int) -> list[Use]:
    """For `element.style.anchorName = "--a"`, where `index` is the property's."""
    token, value = script.at(index), script.at(index + 2)
    if token.text in STYLE_MEMBERS or script.at(index + 1).text == "(":
        return []
    is_literal = script.at(index + 1).text == "=" and value.kind == "string" and script.at(index + 3).text != "${"
    return moved(declaration_uses(keys, css_name(token.text), value.value if is_literal else ""), token)
