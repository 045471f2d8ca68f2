"""Where Tailwind, or a reset of the project's own, undoes what the browser gives a dialog or popover."""

from __future__ import annotations

from ....syntax.css.rules import Rule
from ....syntax.elements import Element
from ....syntax.patterns import lazy
from ...context import File
from ..cascade import Style, project_styles, reaches, sets_any, value_in
from ..project import project_has, uses_tailwind
from ..templates import has_computed_classes, is_native, is_popover, named, possible_classes, sure_classes
from ..trap import Places, trap
from .closed import VISIBLE, is_dialog, is_shown_closed

# `inset-0` isn't among them: without a margin it leaves the dialog in the corner.
PLACING_CLASS = lazy(
    r"(?:^|:)-?(?:m[xytrblse]?-|top-|left-|right-|bottom-|start-|end-|inset-(?!0)|translate-|place-self|justify-self"
    r"|(?:min-)?(?:h|size)-(?:full|screen|[dsl]vh)|static|relative)"
)
LIBRARY_CLASS = lazy(r"(?i)dialog|modal|drawer|sheet")
PLACING = ("margin", "top", "left", "right", "bottom", "translate", "place-self", "justify-self", "inset-", "all")
WIDTHS = ("", "sm:", "md:", "lg:", "xl:")
PREFLIGHT = ('@import "tailwindcss"', "@import 'tailwindcss'", "@tailwindcss/browser")


def is_universal_zero(rule: Rule, name: str) -> bool:
    return "*" in rule.selectors and not rule.parent and value_in(rule, name) in ("0", "0px")


def unplaced_dialogs(file: File) -> list[Element]:
    """Those that may be modal, and have no class that places them."""
    return [
        dialog
        for dialog in named(file, "dialog")
        if not (has_computed_classes(dialog) or dialog.get("open") or dialog.get("popover"))
        and not any(map(PLACING_CLASS.search, possible_classes(dialog)))
    ]


def relies_on_auto_margin(dialog: Element, styles: list[Style]) -> bool:
    """Whether nothing in its styles would place it."""
    for name in filter(LIBRARY_CLASS.search, possible_classes(dialog)):
        if not any(f".{name}" in style.selector for style in styles):  # so its rules are in a package
            return False
    own = [style for style in styles if style.selector != "*"]
    fills_height = any(value_in(each.rule, name).startswith("100") for each in own for name in ("height", "block-size"))
    has_inset = any(value_in(style.rule, "inset") not in ("", "0") for style in own)
    return not (fills_height or has_inset or sets_any(own, *PLACING))


@trap("The class {} shows this while it is closed.", "Write open:{}.", "tailwind#do-not")
def tailwind_display(file: File) -> Places:
    for element in file.source.elements if uses_tailwind(file) else ():
        if element.name == "dialog" or is_popover(element):
            # A popover may be meant to show on a wide screen, as a menu bar does.
            widths = WIDTHS if is_dialog(element) else ("",)
            displays = sorted(sure_classes(element).intersection(width + each for width in widths for each in VISIBLE))
            if displays and is_shown_closed(file, element):
                yield element, displays[0]


@trap("Tailwind's reset removes margin: auto, so this <dialog> opens in a corner.", "Add m-auto.", "tailwind#do")
def tailwind_dialog_margin(file: File) -> Places:
    dialogs = unplaced_dialogs(file) if uses_tailwind(file) else []
    if not dialogs:
        return
    # Version 3 keeps the margin, and version 4 can be imported in parts, without its reset.
    is_whole = (file.project.major("tailwindcss") or 0) >= 4 and not project_has(file, "tailwindcss/utilities")
    if is_whole or project_has(file, *PREFLIGHT):
        yield from (each for each in dialogs if relies_on_auto_margin(each, project_styles(file, each)))


@trap(
    "This reset is outside Tailwind's layers, so it beats every {} utility.",
    "Remove it, or put it in @layer base.",
    "tailwind#do",
)
def tailwind_unlayered_reset(file: File) -> Places:
    if any(mark in file.text for mark in PREFLIGHT):
        for rule in file.source.rules:
            yield from ((rule, name) for name in ("padding", "margin") if is_universal_zero(rule, name))


@trap(
    "The reset * { margin: 0 } makes this <dialog> open in a corner.",
    "Give it margin: auto.",
    "dialog#do",
)
def reset_uncentres_dialog(file: File) -> Places:
    if "showmodal" not in file.source.words and "show-modal" not in file.source.words:
        return
    for dialog in unplaced_dialogs(file):
        styles = project_styles(file, dialog)
        resets = [style for style in styles if is_universal_zero(style.rule, "margin") and reaches(style.file, file)]
        if resets and relies_on_auto_margin(dialog, styles):
            yield dialog


@trap(
    "The class hidden keeps this hidden when it opens.", "Remove it: closed ones are hidden already.", "tailwind#do-not"
)
def tailwind_hidden(file: File) -> Places:
    if not uses_tailwind(file) or "classList" in file.text:
        return
    for element in file.source.elements:
        if (element.name == "dialog" or is_popover(element)) and not has_computed_classes(element):
            classes = sure_classes(element)
            is_shown_later = any(name.rpartition(":")[2].strip("!") in VISIBLE for name in classes)
            if "hidden" in classes and not is_shown_later and not sets_any(project_styles(file, element), "display"):
                yield element


@trap("The class {} overrides the display that line-clamp needs.", "Remove it, or clamp a child.", "line-clamp#do-not")
def tailwind_line_clamp_display(file: File) -> Places:
    for element in file.source.elements if uses_tailwind(file) else ():
        # A helper such as tailwind-merge drops one of the two.
        classes = (element.value("class") or "").split() if is_native(element) else []
        is_one_line = any(name == "truncate" or name.endswith("-nowrap") for name in classes)
        if not is_one_line and any(name.startswith("line-clamp-") and name[-1].isdigit() for name in classes):
            yield from ((element, name) for name in classes if name in VISIBLE)
