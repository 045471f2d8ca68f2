"""CSS that is written as a script's object: `style={{ fieldSizing: "content" }}`, `css({ "&:hover": {…} })`."""

from __future__ import annotations

from collections.abc import Iterator

from ..elements import HOLE, Element
from ..patterns import lazy
from ..tokens import Script
from .parser import comments_and_strings, mask
from .rules import Rule

STYLE_ATTRIBUTES = ("style", "ngstyle", "css", "sx")
STYLE_FUNCTIONS = ("css", "style", "styled", "globalStyle", "keyframes", "stylex", "makeStyles", "createUseStyles")
STYLE_MARK = lazy(rf"(?:{'|'.join(STYLE_FUNCTIONS)})[(.]|CSSProperties")
STYLE_CALL = lazy(r"\(\s{0,99}(?:[^(){}\n]{1,99},\s{0,99}|\([^()]{0,99}\)\s{0,9}=>\s{0,9}\(\s{0,9})?\{")
TYPED_OBJECT = lazy(r"CSSProperties>?\s{0,9}=\s{0,9}\{|\}\s{0,9}(?:as|satisfies) (?:React\.)?CSSProperties")
NOT_STYLES = ("attrs", "withConfig", "props", "defineVars", "createTheme")
CAPITAL = lazy(r"[A-Z]|^(?=(?:ms|webkit)[A-Z])")


def css_name(key: str) -> str:
    """`WebkitLineClamp` -> `-webkit-line-clamp`."""
    return key if "-" in key or key.islower() else CAPITAL.sub(r"-\g<0>", key).lower()


def style_objects(script: Script, elements: list[Element]) -> list[Rule]:
    owners: dict[int, Element | None] = dict.fromkeys(objects_in_script(script))
    for element in elements:
        for attribute in element.attributes:
            if attribute.name in STYLE_ATTRIBUTES and attribute.is_bound:
                brace = script.code.find("{", attribute.value_offset, min(attribute.value_end, attribute.offset + 99))
                if brace >= 0 and not script.code[attribute.value_offset : brace].strip("[ \t\r\n"):
                    owners[script.index_at(brace)] = element
    return [rule for brace, element in owners.items() for rule in read_object(script, brace, element)]


def objects_in_script(script: Script) -> Iterator[int]:
    """The opening braces of objects that are passed to a styling function, or typed as styles."""
    if not STYLE_MARK.search(script.layer.raw):
        return
    for call in STYLE_CALL.finditer(script.code):
        callee = script.index_at(call.start()) - 1
        if script.at(callee).text not in NOT_STYLES:
            root = script.at(script.chain_start(callee)).text
            if root in ("styled", "stylex") or (root in STYLE_FUNCTIONS and root == script.at(callee).text):
                yield script.index_at(call.end() - 1)
    for typed in TYPED_OBJECT.finditer(script.code):
        is_after = typed[0].startswith("}")
        yield script.partner(script.index_at(typed.start())) if is_after else script.index_at(typed.end() - 1)


def read_object(script: Script, brace: int, element: Element | None) -> list[Rule]:
    if script.at(brace).text != "{":
        return []
    root = Rule(script.at(brace).offset, None, "object")
    root.element = element
    rules, pending = [root], [(root, brace)]
    while pending:
        rule, brace = pending.pop()
        rule.end = max(rule.offset, script.at(script.partner(brace)).end)
        for item in script.items(brace):
            key = script.at(item.start)
            if key.kind not in ("name", "string") or (len(item) > 1 and script.at(item.start + 1).text != ":"):
                continue
            if len(item) > 2 and script.at(item.start + 2).text == "{":
                rules.append(Rule(key.offset, rule, "object"))
                rules[-1].set_prelude(key.value, masked(key.value), key.offset + (key.kind == "string"))
                pending.append((rules[-1], item.start + 2))
            else:
                declare(script, rule, item)
    return rules


def masked(text: str) -> str:
    return mask(text, comments_and_strings(text)[1])


def declare(script: Script, rule: Rule, item: range) -> None:
    key = script.at(item.start)
    declaration = rule.declare(css_name(key.value), key.offset)
    value = item[2:] or item
    first = script.at(value.start)
    is_literal = len(value) == 1 or (len(value) == 3 and script.at(value.start + 1).text == "as")
    if len(item) > 2 and is_literal and first.kind in ("string", "number"):
        declaration.set_value(first.value, masked(first.value), first.offset + (first.kind == "string"))
    else:
        expression = script.text[first.offset : min(script.at(value[-1]).end, first.offset + 200)]
        declaration.set_value(expression, HOLE * len(expression), first.offset)


def style_directives(elements: list[Element]) -> Iterator[Rule]:
    """Svelte's `style:color={…}` and Angular's `[style.color]="…"`, as one rule for each element."""
    for element in elements:
        if directives := [each for each in element.attributes if each.name.startswith(("style:", "style."))]:
            rule = Rule(directives[0].offset, None, "attribute")
            rule.element, rule.end = element, element.open_end
            for each in directives:
                name = each.written.strip("[]")[len("style.") :].replace("|", ".").partition(".")[0]
                value = each.value or each.raw[:200]
                code = masked(value) if each.value else HOLE * len(value)
                rule.declare(css_name(name), each.offset).set_value(value, code, each.value_offset)
            yield rule
