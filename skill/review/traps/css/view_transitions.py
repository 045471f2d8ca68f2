"""View transitions that are skipped, or whose styles match nothing."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.css.rules import Declaration, Rule
from ....syntax.elements import Element
from ....syntax.patterns import lazy
from ...context import File
from ..cascade import declared, elements_for, is_unconditional, local_styles, value_in
from ..css_text import compounds
from ..scripts import calls_of, receiver
from ..templates import is_conditional, is_repeated
from ..trap import Places, trap

PSEUDO_ELEMENT = "::view-transition"
NOT_NAMES = ("none", "auto", "match-element", "inherit", "initial", "unset", "revert")
SCOPED = lazy(r"<style[^>]{0,200}\bscoped")


def transition_selectors(file: File) -> Iterator[tuple[Rule, str]]:
    for rule in file.source.rules:
        if PSEUDO_ELEMENT in rule.prelude and not rule.at:
            yield from ((rule, selector) for selector in rule.full_selectors if PSEUDO_ELEMENT in selector)


@trap(
    "With a space before ::view-transition this matches nothing: those pseudo-elements are the root's own.",
    "Remove the space, or nest with &.",
    "directional-navigation-transitions#do-not",
)
def view_transition_descendant(file: File) -> Places:
    for rule, selector in transition_selectors(file):
        first, *rest = compounds(selector)
        is_root = first[0] in ("html", ":root") or first[0].startswith(":active-view-transition")
        if is_root and len(rest) == 1 and rest[0][0].startswith(PSEUDO_ELEMENT):
            yield rule


def keeps_name(file: File, element: Element, name: Declaration) -> bool:
    """Whether it is always shown, with no other rule that might name it."""
    for each in (element, *element.ancestors()):
        is_inert = each.name == "template" and each.syntax == "html"
        if is_inert or each.name in ("dialog", "details") or any(map(each.get, ("hidden", "popover", "v-show"))):
            return False
        if any(value_in(style.rule, "display") == "none" for style in local_styles(file, each)):
            return False
    return all(style.rule.get(name.name) in (None, name) for style in local_styles(file, element))


@trap(
    "Several elements get the view-transition-name {}, which cancels the transition.",
    "Give each its own name, or use match-element.",
    "group-element-transitions#do-not",
)
def view_transition_name_repeated(file: File) -> Places:
    if "view-transition-scope" in file.text:
        return
    for name in declared(file, "view-transition-name"):
        if name.value in NOT_NAMES or "(" in name.value or not is_unconditional(name.parent):
            continue
        elements = [each for each in elements_for(file, name.parent) if keeps_name(file, each, name)]
        # Separate returns of a component have no parent in common.
        roots = [[each, *each.ancestors()][-1] for each in elements if not is_conditional(file, each)]
        together = len(roots) > (len(set(roots)) if file.source.is_script else 1)
        if together or any(is_repeated(file, each) for each in elements):
            yield name, name.value


@trap(
    "startViewTransition() returns no promise, so .{}() throws.",
    "Use its finished or ready.",
    "same-document-transitions#do",
)
def view_transition_not_a_promise(file: File) -> Places:
    script = file.source.script
    for call, _ in calls_of(script, "startViewTransition"):
        method = script.at(script.partner(call + 1) + 2)
        is_chained = script.at(script.partner(call + 1) + 1).text == "."
        if receiver(script, call) == "document" and is_chained and method.text in ("then", "catch", "finally"):
            yield method, method.text


@trap(
    "A scoped style can't match ::view-transition, which belongs to the root element.",
    "Move it to a <style> that isn't scoped.",
    "vue#do",
)
def scoped_view_transition(file: File) -> Places:
    for rule, selector in transition_selectors(file) if file.source.dialect == "vue" else ():
        is_scoped = SCOPED.match(file.text, max(0, file.text.rfind("<style", 0, rule.offset)))
        if is_scoped and selector.startswith((PSEUDO_ELEMENT, "html", ":root")):
            yield rule


@trap(
    "Astro scopes this selector to the component, so it can't match the root element.",
    "Move it to <style is:global>.",
    "astro#do",
)
def astro_scoped_view_transition(file: File) -> Places:
    if file.source.dialect == "astro" and not any(mark in file.text for mark in ("<html", "is:global", "is:inline")):
        yield from (rule for rule, selector in transition_selectors(file) if selector.startswith(PSEUDO_ELEMENT))


@trap(
    "Svelte scopes this selector to the component, so it can't match the root element.",
    "Wrap it in :global(), or start it with :root.",
    "svelte#do",
)
def svelte_scoped_view_transition(file: File) -> Places:
    if file.source.dialect == "svelte" and "<style global" not in file.text and "<svelte:head" not in file.text:
        for rule, selector in transition_selectors(file):
            # `.list::view-transition…` can be for a transition that is scoped to an element of this component.
            if selector.startswith(("html", "[", ":active-view-transition")):
                yield rule
