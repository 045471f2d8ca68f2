"""React's state and events at odds with the browser's own."""

from __future__ import annotations

from ....syntax.elements import Element
from ....syntax.patterns import lazy
from ...context import File
from ..project import file_has, is_react, react_attributes
from ..scripts import calls_of, chain_end, handler_text, receiver, text_of
from ..templates import lacks, named
from ..trap import Places, trap
from .events import cancels

FLIPS_STATE = lazy(r"\bset\w+\(\s*(?:\(?\w+\)?\s*=>\s*)?!")
HEARS_CLOSING = lazy(r"""['"](?:close|cancel|toggle|Escape)['"]|\.on(?:close|cancel)\b""")
SETS_STATE = lazy(r"\bset[A-Z]\w*\(")


def handler(file: File, element: Element, name: str) -> str:
    attribute = element.get(name)
    return handler_text(file.source.script, attribute.raw) if attribute else ""


def controlled_details(file: File) -> list[Element]:
    bound = [element for element, opened in react_attributes(file, "open") if opened.value is None]
    return [element for element in bound if element.name == "details"]


@trap(
    "The click changes the state and the browser toggles <details> as well, so the two disagree.",
    "Follow onToggle instead, and read event.currentTarget.open.",
    "react#do-not",
)
def react_details_toggled_twice(file: File) -> Places:
    for details in controlled_details(file):
        for clicked in [details, *(child for child in details.children if child.name == "summary")]:
            code = handler(file, clicked, "onclick")
            if SETS_STATE.search(code) and "preventDefault" not in code:
                yield clicked


@trap(
    "toggle also fires when React sets open, so flipping the state in onToggle can loop for ever.",
    "Set the state to event.currentTarget.open.",
    "react#do-not",
)
def react_details_toggle_loop(file: File) -> Places:
    for details in controlled_details(file):
        code = handler(file, details, "ontoggle")
        if FLIPS_STATE.search(code) and ".open" not in code and "newState" not in code:
            yield details


@trap(
    "React's {} is passive, so its preventDefault() is ignored.",
    "Add a listener with { passive: false } from a ref, or use touch-action.",
    "drag#do",
)
def react_passive_handler(file: File) -> Places:
    for element, attribute in react_attributes(file, "onwheel", "ontouchmove", "ontouchstart"):
        is_shared = sum(each.raw == attribute.raw for each in element.attributes) > 1  # as with onMouseDown
        if not is_shared and cancels(handler(file, element, attribute.name)):
            yield attribute, attribute.written


@trap(
    "{}() now returns a promise, which React calls as the effect's clean-up, and crashes.",
    "Put braces around the effect's body.",
    "scroll-completion-effects#do-not",
)
def react_effect_returns_scroll(file: File) -> Places:
    script = file.source.script
    for _, arguments in calls_of(script, "useEffect", "useLayoutEffect") if is_react(file) else ():
        effect = arguments[0] if arguments else range(0)
        if len(effect) > 5 and script.at(effect[2]).text == "=>" and chain_end(script, effect[3]) == effect.stop:
            method = script.at(script.partner(effect[-1]) - 1)
            if method.text in ("scrollIntoView", "scrollTo", "scrollBy") and script.at(effect[3]).kind == "name":
                yield method, method.text


@trap(
    "React passes a nested dialog's close event up, so this onClose runs for that one too.",
    "Return unless event.target === event.currentTarget.",
    "react#do",
)
def react_nested_dialog_close(file: File) -> Places:
    if not is_react(file) or "stopPropagation" in file.text:
        return
    for inner in named(file, "dialog"):
        for outer in inner.ancestors():
            close = outer.get("onclose") if outer.name == "dialog" else None
            if close and ".target" not in handler(file, outer, "onclose") and "currentTarget" not in close.raw:
                yield close


@trap(
    "The browser toggles <details> without telling React, so {} goes stale and setting it again does nothing.",
    "Copy event.currentTarget.open into the state in onToggle.",
    "react#do-not",
)
def react_details_drifts(file: File) -> Places:
    for details in controlled_details(file):
        opened = details.get("open")
        watchers = [details, *(child for child in details.children if child.name == "summary")]
        if (
            not any(each.get("onclick") or each.get("ontoggle") or each.has_spread for each in watchers)
            and opened
            and file_has(file, f"[{opened.expression}, set")
        ):
            yield opened, opened.expression


@trap(
    "React's keyboard event has no isComposing, so Enter still acts in the middle of an IME composition.",
    "Read it from nativeEvent.",
    "ime-safe-enter-submit#do",
)
def react_is_composing(file: File) -> Places:
    for _, attribute in react_attributes(file, "onkeydown", "onkeyup"):
        code = handler_text(file.source.script, attribute.raw)
        if ".isComposing" in code and "nativeEvent" not in code and "229" not in code:
            yield attribute


@trap(
    "React renders this state later, so the transition's callback ends before the page has changed.",
    "Wrap the update in flushSync().",
    "react#do",
)
def react_transition_without_flush(file: File) -> Places:
    script = file.source.script
    if not is_react(file) or "flushSync" in file.text:
        return
    for call, arguments in calls_of(script, "startViewTransition"):
        code = text_of(script, arguments[0]) if arguments and receiver(script, call) == "document" else ""
        setter = SETS_STATE.search(code)
        if setter and file_has(file, f", {setter[0][:-1]}]") and not any(word in code for word in ("await", "Promise")):
            yield script.at(call)


@trap(
    "Esc closes this <dialog> without telling React, so {} stays true and it can't be opened again.",
    "Set the state in onClose.",
    "dialog#example",
)
def react_dialog_drifts(file: File) -> Places:
    dialogs, script = named(file, "dialog"), file.source.script
    if len(dialogs) != 1 or not is_react(file) or HEARS_CLOSING.search(file.text):
        return
    if not all(lacks(dialogs[0], name) for name in ("onclose", "oncancel", "ontoggle", "onkeydown", "closedby")):
        return
    for _, arguments in calls_of(script, "useEffect", "useLayoutEffect"):
        if len(arguments) == 2 and len(arguments[1]) == 3 and "showModal(" in text_of(script, arguments[0]):
            state = script.at(arguments[1][1]).text
            if "open" in state.lower() or "show" in state.lower():
                yield dialogs[0], state
