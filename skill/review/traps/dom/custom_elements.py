"""Custom elements that throw, or never get their callbacks."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.tokens import Script
from ...context import File
from ..scripts import calls_of, positions, receiver, string_in
from ..trap import Places, trap

CHANGING_METHODS = ("setAttribute", "append", "appendChild", "prepend", "insertAdjacentHTML")
CHANGING_PROPERTIES = ("innerHTML", "textContent", "className", "tabIndex")


def element_classes(script: Script) -> Iterator[range]:
    """The bodies of classes that extend HTMLElement itself. Another base can supply whatever is missing."""
    for base in positions(script, "HTMLElement"):
        if script.at(base - 1).text == "extends" and script.at(base + 1).text == "{":
            yield range(base + 1, script.partner(base + 1))


def used_without(file: File, name: str, needed: str) -> Places:
    """Where an element that this file defines has `name`, and nothing gives it the static member `needed`."""
    script = file.source.script
    if needed not in file.text and "customElements.define" in file.text and file.text.count("extends ") <= 20:
        bodies = list(element_classes(script))
        yield from (script.at(use) for use in positions(script, name) if any(use in body for body in bodies))


@trap(
    "A constructor that adds attributes or children makes createElement() return a dead element.",
    "Do it in connectedCallback(), or in a shadow root.",
    "custom-elements#do-not",
)
def constructor_changes_element(file: File) -> Places:
    script = file.source.script
    classes = {body.start for body in element_classes(script)}
    constructors = {script.partner(call + 1) + 1 for call, _ in calls_of(script, "constructor")}
    for member in positions(script, *CHANGING_METHODS, *CHANGING_PROPERTIES):
        block = script.opener(member)
        changes = script.at(member + 1).text == ("(" if script.at(member).text in CHANGING_METHODS else "=")
        is_statement = receiver(script, member) == "this" and script.at(member - 3).text != "=>"
        if changes and is_statement and block in constructors and script.opener(block) in classes:
            yield script.at(member)


@trap(
    "attributeChangedCallback() is never called without observedAttributes.",
    "List the attributes in static observedAttributes.",
    "custom-elements#do",
)
def attributes_not_observed(file: File) -> Places:
    return used_without(file, "attributeChangedCallback", "observedAttributes")


@trap(
    "setFormValue() throws on an element that isn't form-associated.",
    "Add static formAssociated = true.",
    "form-associated-custom-elements#do",
)
def not_form_associated(file: File) -> Places:
    return used_without(file, "setFormValue", "formAssociated")


@trap("{} can't name a custom element, so this throws.", "Use lower case, with a hyphen.", "custom-elements#do")
def element_name_without_hyphen(file: File) -> Places:
    script = file.source.script
    for call, arguments in calls_of(script, "define"):
        name = string_in(script, arguments[0]) if arguments and receiver(script, call) == "customElements" else None
        if name and ("-" not in name or name != name.lower()):
            yield script.at(call), name


@trap(
    "innerHTML leaves a shadowrootmode template inert.",
    "Use setHTMLUnsafe() for trusted markup, or attachShadow().",
    "prerendering-custom-elements#do-not",
)
def shadow_root_in_inner_html(file: File) -> Places:
    script = file.source.script
    for member in positions(script, "innerHTML"):
        if script.at(member + 1).text == "=" and "<template shadowrootmode" in script.at(member + 2).text:
            yield script.at(member)
