"""Transitions and animations that never run."""

from __future__ import annotations

from ....syntax.css.rules import Declaration, Rule
from ....syntax.elements import Element
from ....syntax.patterns import lazy
from ...context import File
from ..cascade import (
    declared,
    elements_for,
    key_of,
    local_styles,
    overridden,
    states_of,
    styles_under,
    surely_matches,
    value_in,
)
from ..css_text import arguments, compounds, subject, transitioned
from ..project import is_built_by_lightning_css, is_bundled, is_plain_css, project_has, project_matches
from ..templates import is_native, possible_classes
from ..trap import Places, trap

OPEN_STATES = ("[open]", ":popover-open", ":modal", ":open")
OVERFLOWS = ("overflow", "overflow-y", "overflow-x")
NEAREST_SCROLLER = lazy(r"view\(|scroll\((?![^)]*(?:root|self))")
ANIMATES_HEIGHT = lazy(
    r"interpolate-?[sS]ize|style\.(?:height|blockSize)\s?=|[hH]eight[^\n]{1,60}\.(?:scroll|offset)Height"
)
# Other selectors, such as `:nth-child()` and most classes, pick a fixed variant that never transitions.
CHANGING_STATE = lazy(r"hover|active|focus|checked|open|expanded|pressed|selected|visible|show|\.is-")
A_TIMELINE = lazy(r"(?i)view\(|scroll\(|--")
UNPARSED_VALUE = lazy(r"(?i)\b(?:var|env|linear)\(")  # Lightning CSS leaves a declaration with one of these alone
TIME = lazy(r"\b0?\.?0*[1-9][\d.]*m?s\b")


def styles_by_moment(file: File) -> list[dict[tuple[str, str, str], Declaration]]:
    """The ordinary and the starting declarations, each by its at-rules, selector and property."""
    moments: list[dict[tuple[str, str, str], Declaration]] = [{}, {}]
    for declaration in file.source.declarations:
        rule = declaration.parent
        around = [each for each in (rule, *rule.ancestors()) if each.at]
        is_starting = any(each.at == "starting-style" for each in around)
        conditions = "".join(each.at + each.prelude for each in around if each.at != "starting-style")
        for selector in rule.full_selectors:
            moments[is_starting][conditions, " ".join(selector.split()), declaration.name] = declaration
    return moments


def outranks(ordinary: Declaration | None, starting: Declaration) -> bool:
    return bool(ordinary and ordinary.value != starting.value and not starting.important)


@trap(
    "This starting {} is overridden by the rule after it, so there is no entry transition.",
    "Move @starting-style after that rule.",
    "animate-element-entry-exit#do",
)
def starting_style_order(file: File) -> Places:
    ordinary, starting = styles_by_moment(file)
    for key, declaration in starting.items():
        other = ordinary.get(key)
        if not other or other.offset < declaration.offset:
            continue
        # Older releases of Sass move a rule's own declarations above what is nested in it.
        may_be_hoisted = not is_plain_css(file) and declaration.parent.parent is other.parent
        if outranks(other, declaration) and not may_be_hoisted:
            yield declaration, declaration.name


@trap(
    "This starting style is less specific than the {} rule, so there is no entry transition.",
    "Add {} to its selector.",
    "animate-to-from-top-layer#do",
)
def starting_style_specificity(file: File) -> Places:
    ordinary, starting = styles_by_moment(file)
    for (conditions, selector, name), declaration in starting.items():
        for state in OPEN_STATES:
            key = (conditions, selector + state, name)
            if key not in starting and outranks(ordinary.get(key), declaration):
                yield declaration, state


@trap(
    "{} isn't transitioned without allow-discrete, so the element vanishes at once.",
    "Add allow-discrete to its part of the transition.",
    "animate-element-entry-exit#do",
)
def display_transition_not_discrete(file: File) -> Places:
    for transition in declared(file, "transition"):
        for part in arguments(transition.value):
            name = part.split()[0]
            if name in ("display", "overlay") and TIME.search(part) and "allow-discrete" not in part:
                behaviors = ("transition-behavior", "transitionBehavior", "transition-discrete")
                if "var(" not in part and not project_has(file, *behaviors):
                    yield transition, name


@trap(
    "The transition shorthand resets the transition-behavior before it.",
    "Put transition-behavior after the shorthand.",
    "animate-element-entry-exit#do",
)
def transition_resets_behavior(file: File) -> Places:
    for behavior, shorthand in overridden(file, ("transition-behavior",), "transition"):
        if "allow-discrete" in behavior.value and "allow-discrete" not in shorthand.value:
            yield shorthand


@trap(
    "This project's build moves transition-behavior before a transition that lists overlay, which then resets it.",
    "Put allow-discrete in the shorthand, after display and after overlay.",
    "animate-to-from-top-layer#do",
)
def transition_behavior_compiled(file: File) -> Places:
    for behavior in declared(file, "transition-behavior"):
        shorthand = value_in(behavior.parent, "transition")
        is_moved = "overlay" in transitioned(shorthand) and "allow-" not in shorthand and "var(" not in shorthand
        if is_moved and not behavior.important and is_built_by_lightning_css(file, behavior.parent):
            yield behavior


@trap(
    "The animation shorthand resets the {} before it.",
    "Use animation-name and the other longhands, or put {} after the shorthand.",
    "parallax-scroll-effects#do-not",
)
def animation_resets_timeline(file: File) -> Places:
    for longhand, shorthand in overridden(file, ("animation-timeline", "animation-range"), "animation"):
        if longhand.value not in ("auto", "normal") and shorthand.value != "none":
            yield shorthand, longhand.name


def is_folded(timeline: Declaration) -> bool:
    """Whether Lightning CSS can write the timeline and the shorthand before it as one declaration."""
    shorthand = timeline.parent.get("animation")
    if not shorthand or shorthand.offset > timeline.offset or shorthand.important != timeline.important:
        return False
    parts = [each for each in timeline.parent.declarations if each.name.startswith("animation")]
    if any(each.dynamic or UNPARSED_VALUE.search(each.code) for each in parts if "range" not in each.name):
        return False
    if timeline.parent.get("animation-duration") or shorthand.value.lower() == "none":
        return False
    return len(arguments(shorthand.value)) == len(arguments(timeline.value))


@trap(
    "This project's build folds the timeline into the animation shorthand, which browsers then drop.",
    "Replace the shorthand with animation-name and the other longhands.",
    "parallax-scroll-effects#do-not",
)
def animation_timeline_compiled(file: File) -> Places:
    for timeline in declared(file, "animation-timeline"):
        is_at_risk = A_TIMELINE.match(timeline.value) and is_folded(timeline) and is_bundled(file, timeline.parent)
        if is_at_risk and file.project.build.folds_timelines:
            yield timeline


def overflow_of(rules: list[Rule]) -> set[str]:
    return {word for rule in rules for name in OVERFLOWS for word in value_in(rule, name).split()}


def nearest_scroller_is_hidden(file: File, element: Element) -> bool:
    for ancestor in element.ancestors():
        if not is_native(ancestor) or ancestor.name in ("body", "html"):  # their overflow goes to the viewport
            return False
        styles = local_styles(file, ancestor)
        utilities = {each.rpartition("-")[2] for each in possible_classes(ancestor) if "overflow-" in each}
        if overflow := overflow_of([style.rule for style in styles]) | utilities:
            sure = [style.rule for style in styles if not style.selector or surely_matches(ancestor, style.selector)]
            if overflow - {"clip", "visible"}:
                return overflow == {"hidden"} and bool(utilities or overflow_of(sure))
    return False


def is_nested_in_hidden(file: File, rule: Rule) -> bool:
    outer = next((each for each in rule.ancestors() if not each.at), None)
    if not outer or outer.prelude in ("html", "body", ":root") or overflow_of([outer]) != {"hidden"}:
        return False
    keys = [key_of(subject(selector)) for selector in outer.full_selectors]
    if overflow_of([style.rule for style in styles_under([file], keys)]) != {"hidden"}:
        return False
    depth = len(compounds(outer.full_selectors[0])) if outer.full_selectors else 0
    is_child = all(len(compounds(each)) == depth + 1 for each in rule.full_selectors)
    return is_child and not rule.at and "+" not in rule.prelude and "~" not in rule.prelude


@trap(
    "An ancestor with overflow: hidden is this timeline's scroller, so the animation never advances.",
    "Use overflow: clip there.",
    "scroll-entry-exit-effects#do-not",
)
def timeline_in_hidden_overflow(file: File) -> Places:
    for timeline in declared(file, "animation-timeline"):
        if NEAREST_SCROLLER.match(timeline.value):
            elements = elements_for(file, timeline.parent)
            is_stuck = any(nearest_scroller_is_hidden(file, element) for element in elements)
            if is_stuck or (not elements and is_nested_in_hidden(file, timeline.parent)):
                yield timeline


@trap(
    "The transition names transform, which doesn't cover {}, so this change jumps.",
    "Add {} to the transition.",
    "individual-transform-properties#do-not",
)
def transition_misses_individual_transform(file: File) -> Places:
    for transition in declared(file, "transition", "transition-property"):
        covered = transitioned(transition.value)
        if "transform" not in covered or "all" in covered:
            continue
        for state in states_of(file, transition.parent):
            has_own_motion = any(state.get(name) for name in ("transition", "transition-property", "transform"))
            if CHANGING_STATE.search(state.prelude) and not has_own_motion:
                for name in ("scale", "rotate", "translate"):
                    if (change := state.get(name)) and name not in covered:
                        yield change, name


@trap(
    "A transition between 0 and auto jumps, as nothing in the project sets interpolate-size.",
    "Set interpolate-size: allow-keywords on :root.",
    "animate-to-intrinsic-sizes#do",
)
def transition_to_auto(file: File) -> Places:
    for transition in declared(file, "transition"):
        for name in {"height", "block-size"}.intersection(transitioned(transition.value)):
            rules = [transition.parent, *states_of(file, transition.parent)]
            sizes = {value_in(rule, name) for rule in rules} - {""}
            if sizes in ({"0", "auto"}, {"0px", "auto"}) and not project_matches(file, ANIMATES_HEIGHT):
                yield transition
