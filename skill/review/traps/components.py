"""What Vue, Svelte and Angular do to native elements, events and selectors. React has modules of its own."""

from __future__ import annotations

import os

from ...syntax.patterns import lazy
from ..context import File
from .css.view_transitions import PSEUDO_ELEMENT, SCOPED, transition_selectors
from .project import file_has, project_has
from .scripts import calls_of, positions, text_of
from .templates import is_native, named
from .trap import Places, trap

GLOBAL_THEN_MORE = lazy(r":global\([^()]{1,200}\)\s{0,9}[^\s)]")
MAKES_A_PROXY = lazy(r"(?::[^=\n]{1,80})? ?= ?(?:\$state|reactive|ref)(?:<[^\n]{1,80}>)?\(\s{0,40}[\[{]")
MOST_MENTIONS = 50
STATE_MAKERS = ("ref", "shallowRef", "$state")
# Events whose default action people rely on, unlike a click on a plain button.
CANCELLED_EVENTS = ("onkeydown", "onkeypress", "onbeforeinput", "onbeforetoggle")
GUARDED_CALL = lazy(r"[^;&|?]{1,200}[=!]==?[^;&|?]{1,200}&&[^;|?]{1,200};?\Z")


@trap(
    "Vue drops what is outside :global(), so this styles another element.",
    "Leave out :global(): an ancestor's selector works in a scoped style.",
    "vue#do-not",
)
def vue_global_drops_rest(file: File) -> Places:
    for rule in file.source.rules if file.source.dialect == "vue" else ():
        drops_rest = any(map(GLOBAL_THEN_MORE.match, rule.selectors))
        if drops_rest and SCOPED.match(file.text, max(0, file.text.rfind("<style", 0, rule.offset))):
            yield rule


@trap(
    "Vue takes <{}> for a component, and can't resolve it.",
    'Use role="search", or draw the chosen option from state.',
    "vue#do-not",
)
def vue_unknown_element(file: File) -> Places:
    for element in named(file, "search", "selectedcontent") if file.source.dialect == "vue" else ():
        # `<search>` is also how a template may write a component named Search.
        is_component = element.name == "search" and (not element.children or file_has(file, "Search"))
        if not is_component and not project_has(file, "isCustomElement", "<Search", "'Search'", "'search',"):
            yield element, element.name


@trap(
    "The browser toggles <details> without changing {}, so the two drift apart.",
    "Use bind:open in Svelte. In Vue, copy the element's open in @toggle.",
    "accordion#example",
)
def bound_details_drifts(file: File) -> Places:
    for details in named(file, "details") if file.source.dialect in ("vue", "svelte") else ():
        opened = details.get("open")
        if not opened or not opened.is_bound or opened.written.startswith("bind:"):
            continue
        state = opened.expression or "open"  # Vue's `:open` is short for `:open="open"`
        is_state = state.isidentifier() and any(file_has(file, f" {state} = {maker}(") for maker in STATE_MAKERS)
        watchers = [details, *(child for child in details.children if child.name == "summary")]
        if is_state and not any(each.get("onclick") or each.get("ontoggle") or each.has_spread for each in watchers):
            yield opened, state


@trap(
    "When this is false, Angular calls preventDefault(), which blocks the {}.",
    "Move it to a method that returns nothing.",
    "angular#do-not",
)
def angular_handler_returns_false(file: File) -> Places:
    for element in file.source.elements:
        for handler in element.attributes if is_native(element) else ():
            # `(keydown.enter)` cancels only its own key, which is often meant.
            if handler.name not in CANCELLED_EVENTS or handler.written != f"({handler.name[2:]})":
                continue
            if GUARDED_CALL.match(handler.expression) and "preventDefault" not in handler.expression:
                yield handler, "toggle" if "toggle" in handler.name else "other keys"


def is_component_style(file: File) -> bool:
    """Angular's CLI names a component's sheet `card.css` beside `card.ts`, and once named it `card.component.css`."""
    name = os.path.basename(file.real_path)
    is_beside_class = os.path.isfile(f"{os.path.splitext(file.real_path)[0]}.ts")
    is_linked = is_beside_class and project_has(file, f"styleUrl: './{name}'", f'styleUrl: "./{name}"')
    return file_has(file, "@Component(") or ".component." in name or is_linked


@trap(
    "A component's styles can't match ::view-transition, which belongs to the root element.",
    "Move it to the global sheet.",
    "angular#do",
)
def angular_scoped_view_transition(file: File) -> Places:
    if (
        file.project.framework == "angular"
        and is_component_style(file)
        and not project_has(file, "ViewEncapsulation.None")
    ):
        starts = (PSEUDO_ELEMENT, "html", ":root")
        yield from (rule for rule, selector in transition_selectors(file) if selector.startswith(starts))


@trap(
    "structuredClone() throws on {}, which is a proxy.",
    "Unwrap it first: $state.snapshot() or toRaw().",
    "data-clone-error#do",
)
def clone_of_proxy(file: File) -> Places:
    script = file.source.script
    for call, arguments in calls_of(script, "structuredClone"):
        name = text_of(script, arguments[0]).removesuffix(".value") if arguments else ""
        mentions = positions(script, name)[:MOST_MENTIONS]
        declared = [at for at in mentions if script.at(at - 1).text in ("let", "const")]
        is_shadowed = any(script.at(at + 1).text in (":", "=>") for at in mentions if at not in declared)
        if len(declared) == 1 and not is_shadowed and MAKES_A_PROXY.match(file.text, script.at(declared[0]).end):
            yield script.at(call), name
