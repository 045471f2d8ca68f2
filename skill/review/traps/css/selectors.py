"""Selectors that are invalid, or can never match."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.css.rules import Rule
from ....syntax.patterns import lazy
from ...context import File
from ..css_text import calls, compounds, flatten
from ..project import is_bundled, is_plain_css, project_matches, sees_all_styles
from ..trap import Places, trap

JOINED_NAME = lazy(r"(?<!\\)&[-_][\w-]+")
# PostCSS plugins that join names as Sass does. Tailwind 3 brings one.
JOINING_PLUGINS = ("postcss-nested", "precss", "postcss-preset-mantine", "postcss-scss", "postcss-nested-ancestors")
MOZILLA_ONLY = lazy(r"::-moz-(?:range|progress|meter|color|focus|placeholder)")
# A right-to-left language's code in quotes, or a language that is set at run time and so may be one.
MAY_SET_RTL_LANGUAGE = lazy(
    r"""(?i)["'`=](?:ar|arc|ckb|dv|fa|he|ku|ps|sd|ug|ur|yi)(?:["'`\s>]|[-_][a-z]{2,4}["'`\s>])"""
    r"""|\.lang\s{0,9}=|["']lang["']|:lang=|\blang\s{0,9}(?::|=["']?[{%$<])|\{lang\}|lang\]="""
)
SETS_RTL = lazy(r"""(?i)\bdir["']?\s{0,9}[=,:][^\n;>]{0,80}\b(?:rtl|auto)\b""")


def rules_with(file: File, mark: str) -> Iterator[Rule]:
    return (rule for rule in file.source.rules if mark in rule.code and not rule.at)


@trap("Native nesting doesn't join names, so {} matches nothing.", "Write the whole class name.", "css#do-not")
def nesting_joins_names(file: File) -> Places:
    if not is_plain_css(file) or file.source.is_script:
        return
    for rule in rules_with(file, "&"):
        if joined := JOINED_NAME.search(rule.code):
            project = file.project
            if not any(name in project.dependencies for name in JOINING_PLUGINS) and project.major("tailwindcss") != 3:
                yield rule, joined[0]


@trap(":has() can't be nested, so the whole rule is dropped.", "Use one :has(a b).", "content-based-styling#do-not")
def has_inside_has(file: File) -> Places:
    for rule in rules_with(file, ":has("):
        if any(":has(" in flatten(call) for call in calls(rule.code, "has")):
            yield rule


@trap(
    "A pseudo-element inside :is(), :where() or :has() never matches.",
    "Put it after the brackets, or in a plain selector list.",
    "content-based-styling#do-not",
)
def pseudo_element_in_is(file: File) -> Places:
    for rule in rules_with(file, "::"):
        if any("::" in call and "-deep" not in call for call in calls(rule.code, "is", "where", "has")):
            yield rule


@trap(
    "Chromium and WebKit drop this whole rule, as they don't know its ::-moz- selector.",
    "Write one rule for each vendor.",
    "progress#do-not",
)
def vendor_selectors_in_one_list(file: File) -> Places:
    return (rule for rule in rules_with(file, "::-webkit-") if MOZILLA_ONLY.search(flatten(rule.code)))


@trap(":host{} never matches.", "Write :host({}).", "styling-web-components#do-not")
def host_compound(file: File) -> Places:
    if file.project.framework == "angular" or ".component." in file.path:  # it emulates :host with an attribute
        return
    for rule in rules_with(file, ":host"):
        for first, *_ in map(compounds, rule.selectors):
            if len(first) > 1 and first[0] == ":host" and first[1].startswith((".", "[", ":hover", ":focus")):
                yield rule, first[1]


@trap(
    "::slotted() and ::part() don't reach descendants, so the rule is dropped.",
    "Style the element itself, or expose the descendant as a part.",
    "styling-web-components#do-not",
)
def descendant_of_slotted(file: File) -> Places:
    for rule in rules_with(file, "::"):
        outer = [simple for each in rule.selectors for compound in compounds(each)[:-1] for simple in compound]
        if file.source.dialect != "vue" and any(simple.startswith(("::slotted(", "::part(")) for simple in outer):
            yield rule


@trap("[checked] is only the initial state, and doesn't follow clicks.", "Use :checked.", "checkbox#do-not")
def checked_attribute_selector(file: File) -> Places:
    for rule in rules_with(file, "[checked]"):
        selectors = [*rule.selectors, *calls(rule.code, "has")]
        parts = [compound for each in selectors for compound in compounds(each)]
        if ":checked" not in file.text and any(each[:1] == ("input",) and "[checked]" in each for each in parts):
            yield rule


@trap(
    "This project's build rewrites :dir() as :lang(), and nothing in the project sets a right-to-left lang.",
    "Set lang wherever dir is set, or add Features.DirSelector to Vite's css.lightningcss.exclude.",
    "rtl-bidi-layout#fallback",
)
def dir_selector_compiled(file: File) -> Places:
    uses = [rule for rule in file.source.rules if ":dir(" in rule.code.lower() and not rule.at]
    if not uses or not is_bundled(file, uses[0]) or not file.project.build.turns_dir_into_lang:
        return
    if project_matches(file, SETS_RTL) and not project_matches(file, MAY_SET_RTL_LANGUAGE) and sees_all_styles(file):
        yield uses[0]
