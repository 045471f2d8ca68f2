"""The conditions of a real page: where each applies, the settings that it tries, and the rules that must then hold."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from build.corpus.guides import Guide

from ..prove import load_check
from ..switch_off import statuses
from . import compare
from .compare import Rule, none_found, none_new
from .copies import Copies
from .visit import Setting, is_fragment

NAMES = (
    "twice",
    "late",
    "narrow",
    "zoom",
    "long-words",
    "hidden-labels",
    "hidden",
    "covered",
    "dark",
    "links",
    "rtl",
    "keyboard",
    "reduced-motion",
    "forced-colours",
    "reset",
    "flex-row",
    "flex-item",
    "scroller",
    "additions",
    "slow",
    "empty",
    "failing",
    "out-of-order",
    "feature-off",
    "built",
)
PLAIN = Setting(measures=("lopsided", "unmarked", "blankIcons", "collapsed", "sideways", "faintText"))
OLD_ENOUGH = "2023"  # a key that was Baseline before this year isn't switched off
RESET = """*, ::before, ::after, ::backdrop { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid; }
ol, ul, menu { list-style: none; } img, svg, video, canvas { display: block; } img, video { max-width: 100%; }
button, input, select, textarea { font: inherit; color: inherit; background: none; }"""
FLEX_ROW = "[data-copy] { display: flex; flex-wrap: wrap; align-items: start; }"
SCROLLER = """[data-copy] { display: block; position: relative; overflow: auto; block-size: 400px; margin: 60px; }
[data-copy]::before, [data-copy]::after { content: ''; display: block; block-size: 500px; }"""
BREAKS_WORDS = "body { overflow-wrap: break-word; }"  # as many resets do, so that plain text is never at fault
DARK_PAGE = ":root { color-scheme: dark; }"
PREFERS_DARK = (("prefers-color-scheme", "dark"),)
PAINTED_DARK = "body { background: #111; color: #eee; }"  # with no color-scheme, so Canvas stays white
ENDLESS_ANIMATION = "@keyframes endless { to { --endless: 1; } } [data-copy] * { animation: endless 9s infinite; }"
SAME_BEHAVIOUR = (compare.same_text, compare.popups_stay_put)


@dataclass(frozen=True)
class Trial:
    """One page load. Besides its rules, it must throw no error that its baseline doesn't."""

    condition: str
    setting: Setting
    rules: tuple[Rule, ...]
    baseline: Setting = PLAIN


def layout_trials(code: str, *, has_popup: bool) -> Iterator[Trial]:
    fits = (none_found("sideways"), compare.controls_remain, compare.popups_fit)
    yield Trial("narrow", Setting(size=(320, 640), measures=("sideways",)), fits)
    # A 1280 x 720 window at 200%.
    yield Trial("zoom", Setting(size=(640, 360), measures=("sideways",), exercise=has_popup), fits)
    mirrored = (compare.sides_are_mirrored, none_new("sideways"), compare.popups_stay_put)
    yield Trial("rtl", Setting(rtl=True, measures=("lopsided", "sideways"), exercise=has_popup), mirrored)
    if has_popup:
        yield Trial("reset", Setting(styles=RESET), SAME_BEHAVIOUR)
    else:
        yield Trial("reset", Setting(styles=RESET, measures=("sideways",), exercise=False), (none_new("sideways"),))
    if re.search(r"animat|transition", code, re.I):
        reduced = Setting(media=(("prefers-reduced-motion", "reduce"),))
        yield Trial("reduced-motion", reduced, (none_found("moving"), compare.controls_still_work))


def host_page_trials(code: str) -> Iterator[Trial]:
    """The page that the example is pasted into has its own text, links and colours."""
    long_words = Setting(size=(320, 640), styles=BREAKS_WORDS, measures=("widenedByWords",), exercise=False)
    yield Trial("long-words", long_words, (none_found("widenedByWords"),))
    if "overflow" in code:
        small = Setting(size=(320, 256), measures=("escapingLabels",))
        yield Trial("hidden-labels", small, (none_found("escapingLabels"),))
    if "display:" in code:
        yield Trial("hidden", Setting(measures=("unhideable",)), (none_found("unhideable"),))
    if re.search(r"position:\s*(fixed|sticky)", code):
        # A 1280 x 1024 window at 400%, the most that WCAG asks a page to bear.
        short = Setting(size=(320, 256), measures=("coveredLinks",), exercise=False)
        yield Trial("covered", short, (none_found("coveredLinks"),))
    if re.search(r"color|background", code):
        dark = Setting(styles=DARK_PAGE, media=PREFERS_DARK, measures=("faintText",))
        yield Trial("dark", dark, (none_new("faintText"),))
    if "background" in code:
        painted = Setting(styles=PAINTED_DARK, measures=("faintInheritedText",))
        yield Trial("dark", painted, (none_found("faintInheritedText"),))
        links = Setting(measures=("faintLinks",))
        for page in (links, replace(links, styles=DARK_PAGE, media=PREFERS_DARK)):
            yield Trial("links", page, (none_found("faintLinks"),))
    if "outline" in code:
        rings = Setting(styles=PAINTED_DARK, measures=("faintRings",), exercise=False)
        yield Trial("dark", rings, (none_found("faintRings"),))


def input_trials(code: str) -> Iterator[Trial]:
    keys = Setting(keyboard=True, exercise=False, additions=True)
    if re.search(r"outline|all:|appearance|opacity|'click'|'pointerdown'|'mousedown'|role=\"menu", code):
        yield Trial("keyboard", keys, (none_found("keyboard"),))
    forced = Setting(media=(("forced-colors", "active"),), measures=("unmarked", "blankIcons"))
    if re.search(r"aria-?(selected|pressed|checked|current)|mask", code, re.I):
        yield Trial("forced-colours", forced, (none_new("unmarked"), none_new("blankIcons")))
    if "outline" in code:
        yield Trial("forced-colours", replace(keys, media=forced.media), (none_new("keyboard"),), baseline=keys)


def placement_trials(copies: Copies, *, has_popup: bool) -> Iterator[Trial]:
    twice = Setting(second_copy="at load", measures=("clashingNames",))
    yield Trial("twice", twice, (*SAME_BEHAVIOUR, none_found("clashingNames")))
    if copies.scripts and "<script" not in copies.markup:
        yield Trial("late", Setting(second_copy="late"), SAME_BEHAVIOUR)
    yield Trial("flex-row", Setting(styles=FLEX_ROW, measures=("collapsed",), exercise=False), (none_new("collapsed"),))
    yield Trial("flex-item", Setting(measures=("crowded",), exercise=False), (none_found("crowded"),))
    if has_popup:
        yield Trial("scroller", Setting(styles=SCROLLER), (compare.popups_stay_put, compare.controls_still_work))
    if copies.scripts:
        added = Setting(additions=True, styles=ENDLESS_ANIMATION)
        yield Trial("additions", added, (compare.same_text, compare.same_requests))


def reply_trials() -> Iterator[Trial]:
    in_order = Setting(release="in order")
    yield Trial("slow", replace(in_order, impatient=True), (compare.no_repeated_write,))
    yield Trial("out-of-order", Setting(release="reversed"), (compare.same_ending,), baseline=in_order)
    yield Trial("empty", Setting(replies="no content"), (compare.same_text,))
    yield Trial("empty", Setting(replies="no rows"), ())
    for failure in ("error", "offline"):
        yield Trial("failing", Setting(replies=failure), (compare.failure_is_handled,))


def keys_to_switch_off(guide: Guide) -> list[str]:
    """The check's `WITHOUT`, or else the key feature if it is recent. Anchor positioning goes wherever it is listed."""
    if declared := load_check(guide).get("WITHOUT"):
        return list(declared)
    fallback = " ".join(text for section in guide.sections if section.heading == "Fallback" for text in section.prose)
    recent = [key for key in guide.compat_keys if statuses()[key][1].get("baseline_low_date", "9") >= OLD_ENOUGH]
    # The page under test has no polyfill, so it can't show a fallback that is one.
    key_feature = [] if "polyfill" in fallback else guide.compat_keys[:1]
    return [key for key in recent if key in key_feature or key == "css.properties.position-area"]


def fallback_trials(guide: Guide, copies: Copies) -> Iterator[Trial]:
    if not (keys := tuple(keys_to_switch_off(guide))):
        return
    off = replace(PLAIN, without=keys)
    yield Trial("feature-off", off, (compare.controls_still_work, compare.writes_still_sent, compare.popups_stay_put))
    # A fallback is code too, so it must survive the same places.
    for trial in placement_trials(copies, has_popup=False) if is_fragment(guide) else ():
        if trial.condition in ("late", "flex-row"):
            yield replace(trial, setting=replace(trial.setting, without=keys), baseline=off)


def trials(guide: Guide) -> Iterator[Trial]:
    """The trials that apply to a guide's example."""
    copies = Copies.of(guide.code)
    code = "\n".join([copies.markup, copies.styles, *copies.scripts])
    has_popup = bool(re.search(r"popover|<dialog", code))
    yield from layout_trials(code, has_popup=has_popup)
    yield from input_trials(code)
    if is_fragment(guide):
        yield from host_page_trials(code)
        yield from placement_trials(copies, has_popup=has_popup)
    if "fetch(" in code:
        yield from reply_trials()
    yield from fallback_trials(guide, copies)
