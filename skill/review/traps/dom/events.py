"""Event handlers that run too late, or can't do what they try to."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.patterns import lazy
from ....syntax.tokens import Script
from ...context import File
from ..project import file_has, project_has
from ..scripts import (
    block_of,
    calls_of,
    chain_end,
    function_around,
    handler_text,
    positions,
    properties,
    receiver,
    string_in,
    text_of,
    uses_after,
)
from ..templates import named
from ..trap import Places, trap

FIRST_PARAMETER = lazy(r"async\s*(?:function\b\s*)?(?:[\w$]+\s*(?=\())?\(?\s*([\w$]+)")
# These settle before the event has finished.
INSTANT_WAITS = ("tick", "nextTick", "Promise.resolve", "this.$nextTick", "this.updateComplete")
PASSIVE_AT_ROOT = ("wheel", "touchstart", "touchmove")
SURVIVES_NAVIGATION = ("astro:page-load", "astro:after-swap", "customElements", "swup")
ROOTS = ("document", "window", "body")


def always_waits(script: Script, keyword: int) -> bool:
    """Whether an `await` is a statement of its own, or a declaration's value, with no condition before it."""
    before = script.at(keyword - 1).text
    if before == ")" and script.at(script.partner(keyword - 1) - 1).text in ("if", "while", "for"):
        return False
    if before in ("=>", "else", "return", "?", ":", "&&", "||", "??") or script.at(script.opener(keyword)).text != "{":
        return False
    return not text_of(script, range(keyword + 1, keyword + 4)).startswith(INSTANT_WAITS)


def event_of(script: Script, body: int) -> str:
    """The first parameter of the async function that has this `{`."""
    for at in range(body, max(-1, body - 40), -1):
        if script.at(at).text == "async" and script.opener(at) == script.opener(body):
            parameter = FIRST_PARAMETER.match(script.code, script.at(at).offset)
            return parameter[1] if parameter else ""
    return ""


def members_after_await(script: Script, member: str) -> Iterator[tuple[int, int]]:
    """Where a handler reads this member of its event after it has waited, with the handler's `{`."""
    seen = set()
    for keyword in positions(script, "await"):
        block = block_of(script, keyword)
        if block in seen or not always_waits(script, keyword):
            continue
        seen.add(block)
        if script.at(script.partner(block - 1) - 1).text == "switch":
            continue
        body = function_around(script, keyword)
        starts = [chain_end(script, keyword + 1 + (script.at(keyword + 1).text == "new"))]
        if script.at(block - 1).text == "try":  # what follows a `try` runs after it too
            starts.append(script.partner(block) + 1)
        for start in starts:
            for use in uses_after(script, event_of(script, body), start) if start != script.partner(block) else ():
                if script.at(use + 2).text == member:
                    yield use, body


@trap(
    "currentTarget is null after an await.",
    "Keep it in a constant before the first await.",
    "async-form-submission#do-not",
)
def current_target_after_await(file: File) -> Places:
    script = file.source.script
    return (script.at(use) for use, _ in members_after_await(script, "currentTarget"))


@trap(
    "preventDefault() after an await is too late: the browser has already acted.",
    "Call it before the first await.",
    "async-form-submission#do",
)
def prevent_default_after_await(file: File) -> Places:
    script = file.source.script
    for use, body in members_after_await(script, "preventDefault"):
        if "preventDefault" not in text_of(script, range(body, use)):
            yield script.at(use)


@trap(
    "This {} listener is passive, so its preventDefault() is ignored.",
    "Pass { passive: false }.",
    "drag#do",
)
def passive_listener_prevents(file: File) -> Places:
    script = file.source.script
    for call, arguments in calls_of(script, "addEventListener"):
        event = string_in(script, arguments[0]) if len(arguments) > 1 else None
        if len(arguments) == 3:
            is_passive = text_of(script, properties(script, arguments[2]).get("passive", range(0))) == "true"
        else:
            is_passive = event in PASSIVE_AT_ROOT and receiver(script, call) in ROOTS
        if event and is_passive and cancels(handler_text(script, text_of(script, arguments[1]))):
            yield script.at(call), event


def cancels(handler: str) -> bool:
    """A handler that tests `cancelable` or the event's type may be shared with a listener that isn't passive."""
    return ".preventDefault()" in handler and "cancelable" not in handler and ".type" not in handler


@trap(
    "The {} event doesn't bubble, so a listener here never hears it.",
    "Listen on the element, or pass { capture: true }.",
    "declarative-dialog-popover-control#do",
)
def event_does_not_bubble(file: File) -> Places:
    script = file.source.script
    for call, arguments in calls_of(script, "addEventListener"):
        event = string_in(script, arguments[0]) if len(arguments) == 2 else None
        if event in ("command", "toggle", "beforetoggle") and receiver(script, call) in ROOTS:
            own_events = [f"Event({quote}{event}{quote}" for quote in "'\""]
            if not project_has(file, *own_events):
                yield script.at(call), event


@trap(
    "Astro runs this script once, so after a <ClientRouter> navigation the new elements have no listeners.",
    "Set up in an astro:page-load listener, or in a custom element.",
    "astro#do",
)
def astro_script_runs_once(file: File) -> Places:
    if file.source.dialect != "astro" or any(mark in file.text for mark in SURVIVES_NAVIGATION):
        return
    script = file.source.script
    bundled = [each for each in named(file, "script") if not each.attributes][:20]
    for call, _ in calls_of(script, "addEventListener"):
        listener = script.at(call)
        is_on_element = receiver(script, call) not in ("", *ROOTS) and not file_has(file, "matchMedia")
        if is_on_element and any(each.offset < listener.offset < each.end for each in bundled):
            if project_has(file, "<ClientRouter", "<ViewTransitions") and not project_has(file, "transition:persist"):
                yield listener
            return
