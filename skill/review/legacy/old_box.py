"""`display: -webkit-box` as flexbox. Line clamping needs the same value, and may be set in any other rule."""

from __future__ import annotations

from collections.abc import Iterator

from ...syntax.css.rules import Rule
from ...syntax.source import Source

FLEX_ENDINGS = ("-box-pack", "-box-align", "-box-flex", "-box-direction")


def is_flexbox(rule: Rule, file_clamps: bool) -> bool:
    names = list(rule.by_name)
    if any("clamp" in name for name in names):
        return False
    displays = [declaration.value.lower() for declaration in rule.declarations if declaration.name == "display"]
    if displays[-1].endswith(("flex", "flexbox")):
        return True
    orientation = rule.get("-webkit-box-orient")
    if (orientation and "vertical" in orientation.value.lower()) or rule.get("overflow") or rule.get("text-overflow"):
        return False
    return not file_clamps or any(name.endswith(FLEX_ENDINGS) for name in names)


def find(source: Source) -> Iterator[int]:
    file_clamps = "clamp" in source.text.lower().replace("clamp(", "")
    for rule in source.rules:
        displays = (declaration for declaration in rule.declarations if declaration.name == "display")
        old = next((each for each in displays if each.value.lower() in ("-webkit-box", "-moz-box")), None)
        if old and is_flexbox(rule, file_clamps) and all(above.at != "supports" for above in rule.ancestors()):
            yield old.value_offset
