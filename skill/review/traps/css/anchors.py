"""Anchor positioning that leaves the element somewhere else."""

from __future__ import annotations

from ....syntax.css.rules import Declaration
from ....syntax.elements import Element
from ...context import File
from ..cascade import (
    declared,
    elements_for,
    project_styles,
    sets_any,
    states_of,
    value_in,
)
from ..css_text import arguments, calls
from ..project import file_has, project_has
from ..templates import has_computed_classes, is_popover, is_repeated, possible_classes
from ..trap import Places, trap

NAMING = ("anchor-name", "position-anchor", "anchor-scope", "view-timeline-name", "scroll-timeline-name")
KEYWORDS = ("none", "auto", "normal", "all", "match-parent", "inherit", "initial", "unset", "revert", "revert-layer")
VERTICAL, HORIZONTAL = ("top", "bottom"), ("left", "right")
SIDES = (*VERTICAL, *HORIZONTAL)
SIZES = ("width", "height", "inline-size", "block-size", "min-", "max-")
TRY_PROPERTIES = (*SIDES, *SIZES, "inset", "margin", "position-a", "align-self", "justify-self", "place-self", "--")


def anchored(file: File) -> list[Declaration]:
    """The declarations that call `anchor()`."""
    return [each for each in file.source.declarations if "anchor(" in each.code and any(calls(each.code, "anchor"))]


def is_inset(declaration: Declaration) -> bool:
    return declaration.name in SIDES or declaration.name.startswith("inset")


@trap("{} is ignored: these names must start with two dashes.", "Write --{}.", "viewport-aware-dropdowns#do")
def name_without_dashes(file: File) -> Places:
    for declaration in declared(file, *NAMING):
        for name in arguments(declaration.value):
            if name[0].isalpha() and name.lower() not in KEYWORDS and name.replace("-", "_").isidentifier():
                yield declaration, name


def may_be_positioned(file: File, element: Element) -> bool:
    if element.name == "dialog" or is_popover(element) or has_computed_classes(element):
        return True
    if any(name.endswith(("absolute", "fixed")) for name in possible_classes(element)):
        return True
    styles = project_styles(file, element)
    is_set = any(value_in(style.rule, "position") not in ("", "static", "relative") for style in styles)
    return is_set or sets_any(styles, "all") or file_has(file, ".popover")


@trap(
    "Anchor positioning does nothing on an element that isn't absolutely positioned.",
    "Add position: absolute or fixed.",
    "viewport-aware-dropdowns#do",
)
def anchored_but_not_positioned(file: File) -> Places:
    placements = [*declared(file, "position-area"), *filter(is_inset, anchored(file))]
    for rule, placement in {each.parent: each for each in reversed(placements)}.items():
        position = value_in(rule, "position")
        if position:
            is_in_flow = position in ("static", "relative", "sticky") and not states_of(file, rule)
        else:
            elements = elements_for(file, rule)
            is_in_flow = bool(elements) and not any(may_be_positioned(file, element) for element in elements)
        if is_in_flow:
            yield placement


@trap(
    "anchor() is invalid in {}, so the declaration is dropped.",
    "Use it in top, left or another inset; sizes take anchor-size().",
    "viewport-aware-dropdowns#do",
)
def anchor_outside_inset(file: File) -> Places:
    for declaration in anchored(file):
        if not is_inset(declaration) and not declaration.name.startswith("--") and not declaration.dynamic:
            yield declaration, declaration.name


@trap(
    "anchor() names a side on the other axis from {}, so the inset is auto.",
    "Pair top and bottom, or left and right.",
    "viewport-aware-dropdowns#do",
)
def anchor_wrong_axis(file: File) -> Places:
    for declaration in declared(file, *SIDES):
        other_axis = HORIZONTAL if declaration.name in VERTICAL else VERTICAL
        if any(word in other_axis for call in calls(declaration.code, "anchor") for word in call.split()):
            yield declaration, declaration.name


@trap(
    "A popover's own inset: 0 and margin: auto centre it in the space left, away from its anchor.",
    "Set inset: auto first, or use position-area.",
    "viewport-aware-dropdowns#do",
)
def anchored_popover_centred(file: File) -> Places:
    for rule, inset in {each.parent: each for each in anchored(file) if each.name in SIDES}.items():
        if any(name.startswith(("margin", "inset", "all")) for name in rule.by_name) or file.project.uses_tailwind:
            continue
        groups = [project_styles(file, element) for element in elements_for(file, rule) if is_popover(element)]
        for styles in groups:
            is_released = any(value_in(style.rule, side) in ("auto", "unset") for style in styles for side in SIDES)
            if not is_released and not sets_any(styles, "margin", "inset", "all"):
                yield inset


@trap(
    "Several elements have the anchor name {}, so every popover opens at the last one.",
    "Put anchor-scope: {} on each row, or use the button's implicit anchor.",
    "viewport-aware-dropdowns#do-not",
)
def anchor_name_repeated(file: File) -> Places:
    used_by_popovers = {
        use.value for use in declared(file, "position-anchor") if any(map(is_popover, elements_for(file, use.parent)))
    }
    for name in declared(file, "anchor-name"):
        elements = elements_for(file, name.parent) if name.value in used_by_popovers else []
        if (len(elements) > 1 or any(is_repeated(file, element) for element in elements)) and not project_has(
            file, "anchor-scope", "anchorScope"
        ):
            yield name, name.value


@trap(
    "{} is ignored in @position-try.",
    "Keep to insets, margins, sizes, self-alignment and position-area.",
    "position-aware-tooltips#do-not",
)
def position_try_property(file: File) -> Places:
    for rule in file.source.rules:
        if rule.at == "position-try":
            yield from ((each, each.name) for each in rule.declarations if not each.name.startswith(TRY_PROPERTIES))
