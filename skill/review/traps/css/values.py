"""Declarations that a browser drops or ignores."""

from __future__ import annotations

from ....syntax.patterns import lazy
from ...context import File
from ..cascade import declared, elements_for, overridden, value_in
from ..css_text import calls, subject, terms, transitioned
from ..project import is_plain_css, project_has, sees_all_styles
from ..trap import Places, trap

VARIABLE = lazy(r"--[\w-]+")
SUM_WITHOUT_SPACES = lazy(r"(?:\d(?:%|[a-z]{2,4})|\))(?:[-+]|\s[-+](?!\s))")
LENGTH = lazy(r"[\d.]+(?:px|r?em|r?lh)?\Z")
FONT_RELATIVE = lazy(r"\d(?:r?em|ch|ex|r?lh)\b|var\(")
NOT_FOR_HIGHLIGHTS = ("font", "padding", "margin", "border", "outline", "box-shadow", "background-image", "opacity")


@trap(
    "+ and - need a space on both sides in CSS maths, so this declaration is dropped.",
    "Add the spaces.",
    "fluid-scaling#do",
)
def math_without_spaces(file: File) -> Places:
    for declaration in file.source.declarations if is_plain_css(file) else ():
        for call in calls(declaration.code, "calc", "clamp") if not declaration.dynamic else ():
            if SUM_WITHOUT_SPACES.search(VARIABLE.sub("x", call)) and "theme(" not in call and "env(" not in call:
                yield declaration


@trap(
    "This {} is invalid.",
    "scrollbar-color takes two colours; scrollbar-width takes auto, thin or none.",
    "customize-scrollbar-color-and-thickness#do",
)
def scrollbar_value(file: File) -> Places:
    for width in declared(file, "scrollbar-width"):
        if LENGTH.match(width.value):
            yield width, width.name
    keywords = ("auto", "inherit", "initial", "unset", "revert", "revert-layer")
    for color in declared(file, "scrollbar-color"):
        if len(terms(color.value)) == 1 and color.value.lower() not in keywords and "var(" not in color.value:
            yield color, color.name


@trap("display: {} cancels the line clamp.", "Use display: -webkit-box.", "line-clamp#do-not")
def line_clamp_display(file: File) -> Places:
    for clamp in declared(file, "-webkit-line-clamp"):
        display = value_in(clamp.parent, "display")
        if (
            clamp.value.isdigit()
            and display in ("block", "flex", "grid", "inline-block", "inline-flex")
            and not any(rule.at == "supports" for rule in clamp.parent.rules)
        ):
            yield clamp, display


@trap(
    "A fixed height stops field-sizing from growing the textarea.",
    "Use min-height.",
    "form-fields-automatically-fit-contents#do-not",
)
def field_sizing_fixed_height(file: File) -> Places:
    for sizing in declared(file, "field-sizing"):
        rule = sizing.parent
        height = rule.get("height") or rule.get("block-size")
        tags = {simple for selector in rule.full_selectors for simple in subject(selector)}
        tags |= {element.name for element in elements_for(file, rule)}
        if sizing.value == "content" and height and LENGTH.match(height.value) and "textarea" in tags:
            yield height


@trap(
    "{} doesn't apply to a ::highlight().",
    "Use color, background-color, text-decoration or text-shadow.",
    "highlight-text-ranges#do-not",
)
def highlight_property(file: File) -> Places:
    for rule in file.source.rules:
        if rule.selectors and all("::highlight(" in selector for selector in rule.selectors):
            yield from ((each, each.name) for each in rule.declarations if each.name.startswith(NOT_FOR_HIGHLIGHTS))


@trap(
    "The font shorthand resets the font-size-adjust before it.",
    "Put font-size-adjust after the shorthand.",
    "visually-stable-font-fallbacks#do-not",
)
def font_resets_size_adjust(file: File) -> Places:
    for adjust, shorthand in overridden(file, ("font-size-adjust",), "font"):
        if adjust.value not in ("none", "inherit"):
            yield shorthand


@trap(
    "{} isn't registered, so it jumps instead of transitioning.",
    "Give it a type with @property.",
    "progress-ring#do",
)
def unregistered_property_transition(file: File) -> Places:
    for transition in declared(file, "transition", "transition-property"):
        names = [word for word in transitioned(transition.value) if word.startswith("--")]
        for name in names if "allow-discrete" not in transition.value else ():
            registrations = (f"@property {name}", "registerProperty", "@property #{", "allow-discrete")
            if not name.startswith("--tw-") and not project_has(file, *registrations) and sees_all_styles(file):
                yield transition, name


@trap(
    "This @property is dropped: {}.",
    "Quote the syntax, and give an initial-value in absolute units.",
    "progress-ring#do",
)
def property_rule_incomplete(file: File) -> Places:
    for rule in file.source.rules:
        if rule.at != "property" or any(each.dynamic for each in rule.declarations):
            continue
        syntax = value_in(rule, "syntax")
        if syntax.startswith("<"):
            yield rule, "its syntax isn't a string"
        elif "<" in syntax and FONT_RELATIVE.search(value_in(rule, "initial-value")):
            yield rule, "its initial-value depends on other styles"
