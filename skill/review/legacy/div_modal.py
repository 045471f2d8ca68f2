"""Modals built from a <div> that no plain class name or role gives away: utilities, CSS modules, style objects."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ...syntax.elements import Element
from ...syntax.patterns import lazy
from ...syntax.source import Source

CONTAINERS = ("div", "section", "motion.div")
CONTROLS = ("button", "input", "form")
MODAL_CLASS = lazy(r"(?i)(?<![\w-])(?:modal|(?:modal|dialog)[-_]{0,2}(?:overlay|backdrop|mask))(?![\w(-])")
OVERLAY_CLASS = lazy(r"(?i)(?<![\w-])(?:overlay|backdrop)(?![\w(-])")
DIMMING_CLASS = lazy(r"\bbg-[\w-]{1,20}/\d|\bbg-opacity-|\bbackdrop-blur")
MOST_DESCENDANTS = 50
FULL_STYLE = lazy(r"\binset\W{1,4}0|\bbottom\W{1,4}0|\bheight\W{1,4}100")
NAMED_MODAL = lazy(r"Modal|Dialog|Lightbox|\bmodal\b|\bdialog\b|\bonClose\b")
# These have the top layer, or a library's behaviour, already.
HANDLED = lazy(r"(?i)dialog|modal|overlay|drawer|sheet")


def is_plain(element: Element) -> bool:
    """What the rule's own patterns report."""
    named = "modal" in (element.value("class") or "").split() or element.value("id") == "modal"
    return element.name in ("div", "section") and (named or element.value("role") in ("dialog", "alertdialog"))


def covers_the_page(element: Element) -> bool:
    classes, style = (attribute.raw if (attribute := element.get(name)) else "" for name in ("class", "style"))
    words = set(classes.replace('"', " ").replace("'", " ").replace("`", " ").split())
    if "fixed" in words and "pointer-events-none" not in words:
        return "inset-0" in words or ("top-0" in words and not words.isdisjoint(("h-full", "h-screen", "bottom-0")))
    return "fixed" in style and bool(FULL_STYLE.search(style))


def is_modal(element: Element, is_named: bool) -> bool:
    if element.name not in CONTAINERS or element.get("popover"):
        return False
    if element.value("aria-modal") in ("true", "") or element.value("role") in ("dialog", "alertdialog"):
        return True
    classes = attribute.raw[:500] if (attribute := element.get("class")) else ""
    if MODAL_CLASS.search(classes):
        return True
    if not covers_the_page(element):
        return is_named and bool(element.children and OVERLAY_CLASS.search(classes))
    if is_named:
        return bool(element.children or element.get("onclick"))
    # With no name to go by, a dimmed page with a control on it is a modal, and one without is a spinner's veil.
    inside = islice(element.descendants(), MOST_DESCENDANTS)
    return bool(DIMMING_CLASS.search(classes)) and any(child.name.lower() in CONTROLS for child in inside)


def is_handled(element: Element) -> bool:
    return element.name == "dialog" or (element.is_component and bool(HANDLED.search(element.name)))


def find(source: Source) -> Iterator[int]:
    """At most one, since a backdrop and its panel are the same modal."""
    elements = source.elements
    if any(is_plain(element) or element.name == "dialog" for element in elements):
        return
    is_named = bool(NAMED_MODAL.search(source.text))
    for element in elements:
        if is_modal(element, is_named) and not any(map(is_handled, (*element.ancestors(), *element.children))):
            yield element.offset
            return
