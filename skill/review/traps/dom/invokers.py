"""Buttons whose `popovertarget`, `commandfor` or `interestfor` does nothing."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.elements import Attribute, Element
from ....syntax.patterns import lazy
from ...context import File
from ..memory import remembered
from ..project import file_has, project_matches
from ..scripts import handler_text
from ..templates import having, is_inside, is_native, is_popover, is_repeated, is_whole_page, keyword, lacks
from ..trap import Places, trap

GUIDE = "declarative-dialog-popover-control"
ALLOWED_ON = {"popovertarget": ("button", "input"), "commandfor": ("button",), "interestfor": ("button", "a", "area")}
DIALOG_COMMANDS = ("show-modal", "close", "request-close")
POPOVER_COMMANDS = ("toggle-popover", "show-popover", "hide-popover")
REFERENCE = lazy(r"""(?i)(?:popovertarget|commandfor|class(?:name)?|role|aria-\w+)=["'][^"']{0,200}["']""")
QUOTED_WORD = lazy(r"""["'`]([\w-]{1,80})["'`]""")
MAKES_POPOVER = lazy(r"""\.popover\s*=|Attribute\(\s*["'`]popover["'`]""")


def reference(attribute: Attribute) -> str:
    """A static id, or the expression that gives one."""
    return attribute.value if attribute.value is not None else "=" + attribute.expression


def targets(file: File, name: str) -> Iterator[tuple[Element, Attribute, list[Element]]]:
    """Each invoker and its attribute, with the elements in this file that have that id."""
    by_id: dict[str, list[Element]] = {}
    for element in file.source.elements:
        if identifier := element.get("id"):
            by_id.setdefault(reference(identifier), []).append(element)
    for invoker, attribute in having(file, name):
        yield invoker, attribute, by_id.get(reference(attribute), [])[:100]


@remembered
def ids_in_project(file: File) -> set[str] | None:
    """The quoted words that may be ids. None if the targets are likely to come from somewhere that we can't see."""
    if is_whole_page(file) and "<script" not in file.text:
        return set()
    own = [each for each in file.source.elements if each.name == "dialog" or is_popover(each)]
    if not own or not all(each.value("id") for each in own) or not (file.package_root or is_whole_page(file)):
        return None
    return {word for each in file.project_files() for word in QUOTED_WORD.findall(REFERENCE.sub("", each.text))}


def is_nowhere(file: File, identifier: str) -> bool:
    ids = ids_in_project(file) if identifier[:1].isalpha() else None
    return ids is not None and identifier not in ids


def surely_no_popover(element: Element) -> bool:
    return is_native(element) and lacks(element, "popover")


@trap(
    "popovertarget={} names no popover, so the button does nothing.",
    "The target needs both that id and a popover attribute.",
    f"{GUIDE}#do",
)
def popovertarget_no_popover(file: File) -> Places:
    for _, attribute, found in targets(file, "popovertarget"):
        is_missing = not found and is_nowhere(file, attribute.value or "")
        is_plain = found and all(map(surely_no_popover, found))
        if (is_missing or is_plain) and not project_matches(file, MAKES_POPOVER):
            yield attribute, attribute.raw


@trap(
    "Several elements have the id {}, so every button opens the first.",
    "Give each its own id.",
    f"{GUIDE}#do",
)
def target_id_repeated(file: File) -> Places:
    for name in ("popovertarget", "commandfor"):
        for _, attribute, found in targets(file, name):
            are_in_the_page = len(found) > 1 and is_whole_page(file) and not file_has(file, "<template")
            if attribute.value and (are_in_the_page or any(is_repeated(file, each) for each in found[:2])):
                yield attribute, attribute.value


@trap("No element has the id {}, so the button does nothing.", "Give the target that id.", f"{GUIDE}#do")
def commandfor_no_target(file: File) -> Places:
    for _, attribute, found in targets(file, "commandfor"):
        if not found and is_nowhere(file, attribute.value or ""):
            yield attribute, attribute.raw


@trap("{} takes an id, not a selector.", "Remove the #.", f"{GUIDE}#do")
def id_reference_with_hash(file: File) -> Places:
    return ((each, each.name) for _, each in having(file, *ALLOWED_ON) if (each.value or "").startswith("#"))


@trap("{} does nothing on this element.", "Use a <button>.", f"{GUIDE}#do-not")
def invoker_not_a_button(file: File) -> Places:
    for element, attribute in having(file, *ALLOWED_ON):
        if element.name not in (*ALLOWED_ON[attribute.name], "component"):
            yield attribute, attribute.name


@trap("In a form, {} is ignored on a button with no type.", 'Add type="button".', f"{GUIDE}#do")
def invoker_submits_form(file: File) -> Places:
    for button, attribute in having(file, "popovertarget", "commandfor"):
        if button.name == "button" and lacks(button, "type") and is_inside(button, "form"):
            yield button, attribute.name


@trap(
    "{} isn't a command, so the button does nothing.",
    "Use show-modal, close, request-close, toggle-popover, show-popover, hide-popover, or your own --name.",
    f"{GUIDE}#do-not",
)
def command_not_built_in(file: File) -> Places:
    for button, _, found in targets(file, "commandfor"):
        command = keyword(button, "command")
        if button.name == "button" and lacks(button, "command"):
            yield button, "commandfor alone"
        is_known = command.startswith("--") or command in (*DIALOG_COMMANDS, *POPOVER_COMMANDS)
        # Browsers are adding commands for other elements, such as media.
        if command and not is_known and all(each.name == "dialog" or each.get("popover") for each in found):
            yield button, command


@trap(
    "The command {} isn't for this kind of target, so the button does nothing.",
    "Use show-modal and close for a <dialog>, and the -popover commands for a popover.",
    f"{GUIDE}#do",
)
def command_for_other_element(file: File) -> Places:
    for button, _, found in targets(file, "commandfor"):
        command = keyword(button, "command")
        if command in POPOVER_COMMANDS:
            is_wrong = all(map(surely_no_popover, found)) and not project_matches(file, MAKES_POPOVER)
        else:
            is_wrong = command in DIALOG_COMMANDS and all(is_native(each) and each.name != "dialog" for each in found)
        if found and is_wrong:
            yield button, command


@trap(
    "The click handler opens the popover, and then popovertarget closes it again.",
    "Remove one of the two.",
    f"{GUIDE}#do-not",
)
def popover_toggled_twice(file: File) -> Places:
    for button, _ in having(file, "popovertarget"):
        if (click := button.get("onclick")) and lacks(button, "popovertargetaction"):
            code = handler_text(file.source.script, click.raw) or click.raw
            if ("togglePopover(" in code or "showPopover(" in code) and "prevent" not in code + click.written:
                yield click
