"""CSS that a browser may drop with no loss, because it only asks for what happens anyway."""

from __future__ import annotations

from ....syntax.css.rules import Declaration, Rule

RESETS = ("initial", "unset", "inherit", "normal", "")  # as a browser without the property has it anyway
IDLE_VALUES = {
    "zoom": "1",
    "user-select": "text",
    "appearance": "base-select",
    "white-space-collapse": "collapse",
    **dict.fromkeys(("align-self", "justify-self"), "stretch"),
    **dict.fromkeys(("white-space", "text-wrap-mode"), "wrap"),
    **dict.fromkeys(("aspect-ratio", "position-anchor", "animation-timeline"), "auto"),
    **dict.fromkeys(("backdrop-filter", "clip-path", "mask", "mask-image", "translate", "rotate", "scale"), "none"),
    **dict.fromkeys(("gap", "row-gap", "column-gap"), "0"),
}
NO_RING = ([("outline", "none")], [("outline", "0")])
NEVER_ENTERED = (":fullscreen", ":picture-in-picture", "::backdrop")  # by a browser that doesn't know the selector
INSETS = {"align-self": ("top", "bottom", "inset-block"), "justify-self": ("left", "right", "inset-inline")}
SELECT_PARTS = ("::picker", "::checkmark")


def is_idle(declaration: Declaration) -> bool:
    value = declaration.value.lower()
    is_packed_at_start = declaration.name == "justify-content" and value in ("start", "left")
    is_no_inset = value.startswith("env(safe-area-inset-") and value.count("(") == 1 and value.endswith(")")
    return is_no_inset or value in RESETS or IDLE_VALUES.get(declaration.name) == value or is_packed_at_start


def aligns_between_insets(declaration: Declaration) -> bool:
    """That is the new part of aligning an absolutely positioned box. With an inset left open, it works as ever."""
    start, end, both = map(declaration.parent.get, INSETS.get(declaration.name, ("", "", "")))
    return bool((start and end) or both or declaration.parent.get("inset"))


def is_refinement(rule: Rule) -> bool:
    """Whether it only refines what a browser does anyway."""
    if rule.at in ("starting-style", "page") or "::view-transition" in rule.code or "forced-colors" in rule.code:
        return True
    only_hides_ring = not rule.rules and [(each.name, each.value) for each in rule.declarations[:2]] in NO_RING
    if only_hides_ring or (rule.selectors and all(":not(:focus-visible)" in selector for selector in rule.selectors)):
        return True  # a browser that drops the rule keeps its focus ring
    if rule.selectors and all(any(state in selector for state in NEVER_ENTERED) for selector in rule.selectors):
        return True
    # A select that can't be customised is the browser's own, which works.
    if not any(part in rule.code for part in SELECT_PARTS):
        return False
    only_opts_in = all(each.value == "base-select" for each in rule.children if isinstance(each, Declaration))
    return only_opts_in or all(any(part in selector for part in SELECT_PARTS) for selector in rule.selectors)
