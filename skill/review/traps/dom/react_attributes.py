"""Attributes that React drops, or renders as something else."""

from __future__ import annotations

from ....syntax.elements import Element
from ....syntax.patterns import lazy
from ...context import File
from ..project import is_react, is_react_19, react_attributes
from ..templates import is_conditional, is_popover, keyword
from ..trap import Places, trap

SPELLINGS = {
    "popovertarget": "popoverTarget",
    "popovertargetaction": "popoverTargetAction",
    "fetchpriority": "fetchPriority",
    "commandFor": "commandfor",  # React doesn't know these two, and passes on only lower case
    "interestFor": "interestfor",
}
CONTROLS = ("button", "input", "select", "textarea")
EMPTY_STRING = lazy(r"""(?:^|[?:&]\s*)(?:""|'')""")


def is_control(element: Element) -> bool:
    """A component such as `CloseButton` is taken at its word."""
    return element.name.lower().endswith(CONTROLS)


def first_control(container: Element) -> Element | None:
    controls = (each for each in container.descendants() if is_control(each) or each.get("href"))
    return next((each for each in controls if keyword(each, "type") != "hidden" and not each.get("disabled")), None)


@trap(
    "React doesn't render autoFocus, so focus doesn't come here when this {} opens.",
    "Set the autofocus attribute from a ref.",
    "react#do-not",
)
def react_autofocus(file: File) -> Places:
    if not is_react(file) or ".focus(" in file.text or "autofocus" in file.text:
        return
    for element in file.source.elements:
        autofocus = element.get("autofocus")
        if not autofocus or autofocus.expression == "false" or not is_control(element):
            continue
        layer = next((each for each in element.ancestors() if each.name == "dialog" or is_popover(each)), None)
        # React does focus what it mounts in a layer that is already open.
        if layer and not layer.get("open") and not is_conditional(file, element, within=layer):
            if layer.name != "dialog":
                yield autofocus, "popover"
            elif first_control(layer) not in (element, None):  # the first gets the focus anyway
                yield autofocus, "dialog"


@trap("React 19 logs an error for this spelling.", "Write {}.", "react#do")
def react_attribute_case(file: File) -> Places:
    for _, attribute in react_attributes(file, *map(str.lower, SPELLINGS)):
        if attribute.written in SPELLINGS and is_react_19(file):
            yield attribute, SPELLINGS[attribute.written]


@trap("React drops a popover that is true, so this is always shown.", 'Write popover="auto".', "react#do")
def react_bare_popover(file: File) -> Places:
    for _, popover in react_attributes(file, "popover"):
        has_value = file.text.startswith("=", popover.offset + len("popover"))
        if not has_value or (popover.braced and popover.raw.strip() == "true"):
            yield popover


@trap('React 19 reads inert="" as false.', "Pass a boolean.", "react#do")
def react_empty_inert(file: File) -> Places:
    for _, inert in react_attributes(file, "inert"):
        is_empty = file.text.startswith(('inert=""', "inert=''"), inert.offset) or EMPTY_STRING.search(inert.raw)
        if is_empty and "true" not in inert.raw and is_react_19(file):
            yield inert


@trap(
    'React renders hidden="until-found" as plain hidden, so search can\'t find the content.',
    "Set the attribute from a ref.",
    "react#do",
)
def react_until_found(file: File) -> Places:
    if "setAttribute" not in file.text:
        yield from (hidden for _, hidden in react_attributes(file, "hidden") if "until-found" in hidden.raw)
