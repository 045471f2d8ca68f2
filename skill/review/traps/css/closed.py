"""Styles that show a dialog, popover or picker while it is closed, or never match it while it is open."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ....syntax.css.rules import Declaration
from ....syntax.elements import Element
from ....syntax.patterns import lazy
from ...context import File
from ..cascade import (
    Style,
    declared,
    elements_for,
    index_of,
    is_unconditional,
    key_of,
    keys_of,
    project_styles,
    reaches,
    sheets_with,
    styles_under,
    surely_matches,
    value_in,
)
from ..css_text import compounds, subject
from ..memory import remembered
from ..project import file_has, project_has
from ..scripts import calls_of, text_of
from ..templates import is_conditional, is_popover, possible_classes
from ..trap import Places, trap

VISIBLE = ("flex", "grid", "block", "inline-flex", "inline-grid", "inline-block", "flow-root")
HIDING_CLASSES = ("hidden", "invisible", "opacity-0", "static", "contents")
# Looking for a selector's element means reading the project, so only a likely name is worth it.
LIKELY_NAME = lazy(r"(?i)(?:dialog|modal|drawer|lightbox|popover|popup|tooltip|toast|dropdown|menu)\Z")
WRAPPED = lazy(r":(?:where|global)\(([^(),]{1,200})\)")
STATE_CLASS = lazy(r"(?i)open|show|active|visible|clos|enter|leav|expand|\bis-|\b(?:in|on)\b|inline|static")
STYLED_DIALOG = lazy(r"styled(?:\.dialog|\(.dialog.\))(?:<[^`]{0,80}>)?`?\Z")


def is_dialog(element: Element) -> bool:
    return element.name == "dialog" and not element.get("popover")


@remembered
def opens_as_it_mounts(file: File) -> bool:
    """Its parent then renders it only while it is open."""
    script = file.source.script
    for call, arguments in calls_of(script, "useEffect", "useLayoutEffect", "onMount", "onMounted"):
        runs_once = script.at(call).text.startswith("on") or (len(arguments) == 2 and len(arguments[1]) == 2)
        body = text_of(script, arguments[0]) if arguments and runs_once else ""
        if "showModal(" in body and "Listener(" not in body.partition("showModal(")[0]:
            return True
    return False


def is_ever_closed(file: File, element: Element) -> bool:
    """False where it may be open, hidden some other way, or rendered only while it is open."""
    if element.value("open") is not None or any(element.get(name) for name in ("hidden", "v-show")):
        return False
    if any(name.rpartition(":")[2] in HIDING_CLASSES for name in possible_classes(element)):
        return False
    if element.name == "dialog" and opens_as_it_mounts(file):
        return False
    return not is_conditional(file, element) and not (element.syntax == "jsx" and file_has(file, "return null"))


def handles_closed(styles: Iterable[Style]) -> bool:
    """Whether a rule hides it some other way, or lays it out in the page on purpose."""
    return any(
        value_in(style.rule, "display") == "none"
        or value_in(style.rule, "visibility") in ("hidden", "collapse")
        or value_in(style.rule, "pointer-events") == "none"
        or value_in(style.rule, "position") == "static"
        or (value_in(style.rule, "position") == "relative" and not is_unconditional(style.rule))
        for style in styles
        if key_of(subject(style.selector)) != "*" or "open" in style.selector or not style.selector
    )


@remembered
def any_sheet_handles_closed(file: File, key: str, kind: str) -> bool:
    return handles_closed(styles_under([file, *sheets_with(file, [key, kind])], [key, kind, "*"]))


def shows(declaration: Declaration | None) -> bool:
    return bool(declaration and declaration.value.lower() in VISIBLE and is_unconditional(declaration.parent))


def is_shown_closed(file: File, element: Element) -> bool:
    return is_ever_closed(file, element) and not handles_closed(project_styles(file, element))


def names_kind(file: File, selector: str, kind: str, states: tuple[str, ...]) -> bool:
    """Whether a selector with no state in it shows what its element is, or another rule for it does."""
    if wrapped := WRAPPED.fullmatch(selector):
        selector = wrapped[1]
    own = subject(selector)
    if any(simple.startswith((":", "[")) and not simple.startswith("[popover") for simple in own):
        return False
    if key_of(own) == kind:
        return len(compounds(selector)) == 1
    if any(simple.partition("=")[0].rstrip("]") == kind.rstrip("]") for simple in own):  # `dialog.sheet`
        return len(compounds(selector)) == 1 and len(own) == 2 and not STATE_CLASS.search(key_of(own))
    same = index_of(file).styles.get(key_of(own), [])[:100]
    return any(style.selector == selector + state for style in same for state in states)


def markup_for(file: File, declaration: Declaration, mark: str) -> list[tuple[File, Element]]:
    """The elements that a declaration styles: in its own file, or else in the components that its sheet reaches."""
    rule = declaration.parent
    found = [(file, element) for element in elements_for(file, rule)]
    is_likely = any(LIKELY_NAME.search(key_of(subject(selector))) for selector in rule.full_selectors)
    if file.source.is_style and is_likely and project_has(file, mark):
        for other in file.project_files():
            if mark in other.text and reaches(file, other):
                found += [(other, element) for element in elements_for(file, rule, other)]
    return found


def displayed_closed(file: File, kind: str, is_kind: Callable[[Element], bool], states: tuple[str, ...]) -> Places:
    """The declarations in this file that show one, and the elements in it that another file's declaration shows."""
    mark = "<dialog" if kind == "dialog" else "popover"
    for display in declared(file, "display"):
        if not shows(display) or len(selectors := display.parent.full_selectors) > 3:  # a long list is a reset
            continue
        if elements := [pair for pair in markup_for(file, display, mark) if is_kind(pair[1])]:
            if any(is_shown_closed(*pair) for pair in elements):
                yield display, display.value
        elif named := [each for each in selectors if names_kind(file, each, kind, states)]:
            if not any_sheet_handles_closed(file, key_of(subject(named[0])), kind):
                yield display, display.value
        elif kind == "dialog" and is_styled_dialog(file, display):
            yield display, display.value
    for element in file.source.elements if mark in file.text else ():
        if is_kind(element) and (value := display_from_elsewhere(file, element)) and is_shown_closed(file, element):
            yield element, value


def display_from_elsewhere(file: File, element: Element) -> str:
    keys = [key for key in keys_of(element) if key != "*"]
    for style in styles_under([sheet for sheet in sheets_with(file, keys) if reaches(sheet, file)], keys):
        is_reset = len(style.rule.selectors) > 3
        if shows(style.rule.get("display")) and not is_reset and surely_matches(element, style.selector):
            return value_in(style.rule, "display")
    return ""


def is_styled_dialog(file: File, display: Declaration) -> bool:
    rule = display.parent
    if rule.origin != "template" or rule.parent or "open" in file.text[rule.offset : rule.end][:4000]:
        return False
    return bool(STYLED_DIALOG.search(file.text, max(0, rule.offset - 120), rule.offset))


@trap("display: {} shows this <dialog> while it is closed.", "Set it under [open].", "dialog#do-not")
def dialog_display(file: File) -> Places:
    return displayed_closed(file, "dialog", is_dialog, (":modal", "::backdrop"))


@trap("display: {} shows this popover while it is closed.", "Set it under :popover-open.", "menu#do-not")
def popover_display(file: File) -> Places:
    return displayed_closed(file, "[popover]", is_popover, (":popover-open",))


@trap(
    "display on ::picker(select) shows the options while they are closed.",
    "Set it under select:open.",
    "branded-select-styling#do-not",
)
def picker_display(file: File) -> Places:
    for display in declared(file, "display"):
        selectors = display.parent.full_selectors if shows(display) else []
        if any(each.endswith("::picker(select)") and "open" not in each for each in selectors):
            yield display


@trap(
    "::picker(select) is styled but keeps the system's appearance, so its styles are ignored.",
    "Give it appearance: base-select too.",
    "branded-select-styling#do",
)
def picker_without_base_select(file: File) -> Places:
    def opts_in(sheet: File) -> bool:
        return any("::picker" in "".join(each.parent.full_selectors) for each in declared(sheet, "appearance"))

    pickers = [rule for rule in file.source.rules if "::picker(select)" in rule.prelude and not rule.at]
    if (
        pickers
        and any(each.value == "base-select" for each in declared(file, "appearance"))
        and not any(opts_in(other) for other in file.project_files() if "::picker" in other.text)
    ):
        yield pickers[0]


@trap("{} never matches a popover.", "Use :popover-open.", "animate-to-from-top-layer#do")
def popover_open_attribute(file: File) -> Places:
    by_key = index_of(file).elements
    for rule in file.source.rules:
        if "open" not in rule.prelude or "popover-open" in rule.prelude or "polyfill" in file.source.words:
            continue
        for own in map(subject, rule.full_selectors):
            key = key_of(own)
            elements = by_key.get(key, [])[:100]
            are_popovers = bool(elements) and all(is_popover(each) and never_has_open(each) for each in elements)
            if (state := next((simple for simple in own if simple in ("[open]", ":open")), "")) and (
                are_popovers or (key == "[popover]" and not elements)
            ):
                yield rule, state


def never_has_open(element: Element) -> bool:
    return element.name not in ("dialog", "details") and not element.get("open") and not element.has_spread
