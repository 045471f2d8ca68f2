"""Kind `unknown`: names that no browser has, because they are invented, misspelt or from a withdrawn draft.

Frameworks and preprocessors add names of their own, so in some places only a withdrawn name or a near miss counts.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from ...compat.mapping.css.terms import GLOBAL_KEYWORDS
from ...compat.mapping.uses import VENDOR_PREFIXES, Stranger, Use
from ...syntax.css.rules import Declaration, Rule
from ...syntax.elements import Element
from ..finding import Finding
from .unknown_names import RENAMED, RENAMED_MEMBERS, near_miss
from .uses import guide_for, is_abandoned, mapper_of, project_defines, project_matches, uses_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File

# What CSS modules, Vue, Angular, Less, Emotion, Tailwind and their like add to CSS.
TOOL_NAMES = {"composes", "compose-with", "label", ":global", ":local", ":export", ":import", ":extend", ":deep"}
TOOL_NAMES |= {":slotted", "::v-deep", "::v-slotted", "::v-global", "::ng-deep", "::deep", ":external", ":vars"}
TOOL_NAMES |= {"@content", "@source", "@screen", "app-region"}  # the last is Electron's
DRAWING_TOOLS = ("enable-background", "-inkscape-", "solid-color", "solid-opacity")  # left in exported SVG, to no harm
SASS_WORDS = ("null", "true", "false")
READS_NEST_RULE = ("postcss-preset-env", "postcss-nesting")
FONT_DESCRIPTORS = ("src", "font-display", "unicode-range")
TOOL_UNITS = ("rpx", "upx")
STYLE_BLOCKS = {"", "media", "supports", "container", "layer", "scope", "starting-style", "keyframes", "position-try"}
STYLE_BLOCKS |= {"font-face", "property", "view-transition", "mixin", "include", "if", "else", "each", "for", "utility"}
LEFT_TO_TRAPS = ("command", "container", "anchor-name", "position-anchor")
TEMPLATE_MARKS = ("{{", "{%", "${", "{#if", "{#each", " ng-", " v-", "*ng")
COMPONENT_NAMES = ("popup", "permission", "menuitem")  # withdrawn elements, but in Vue more likely the project's own
WITHDRAWN = "No browser has {}: it was renamed or withdrawn."
MOST_CHOICES = 6
FORGIVING = ("crossorigin", "hidden", "preload")  # any value of these does something sensible
NEW_ATTRIBUTES = ("popover", "command", "invoke", "interest", "closedby", "shadowroot")
CHECKED_STATICS = {"Array", "Object", "Promise", "String", "Number", "Math", "JSON", "Map", "Set", "URL", "AbortSignal"}
CHECKED_STATICS |= {"Intl", "CSS", "Iterator", "Date", "RegExp", "Response", "Temporal.Now"}
CHECKED_TYPES = {"Clipboard", "Scheduler", "HTMLDialogElement", "ViewTransition"}  # nothing extends these


def is_withdrawn(use: Use, today: str) -> bool:
    """An old name beside today's, or under `@supports`, is there for old browsers."""
    node = use.node
    if use.entries and not use.entries[0].status.nowhere:
        return False
    if isinstance(node, Declaration):
        has_today = any(today in (each.name, f"{each.name}: {each.value}") for each in node.parent.declarations[:200])
        return not has_today and not any(each.at == "supports" for each in node.parent.ancestors())
    if isinstance(node, Element):
        is_component = use.text.startswith("<") and node.syntax == "vue" and node.name in COMPONENT_NAMES
        return not is_component and not node.get(today)
    return isinstance(node, Rule)


def is_beside_its_prefixed_form(stranger: Stranger, node: Declaration) -> bool:
    """`user-drag` beside `-webkit-user-drag` is written in hope, and the prefixed line does the work."""
    if stranger.what == "property":
        return any(node.parent.get(prefix + node.name) for prefix in VENDOR_PREFIXES)
    twins = {(each.name, each.value) for each in node.parent.declarations[:200]}
    return any((node.name, prefix + node.value) in twins for prefix in VENDOR_PREFIXES)


def is_capitalised(element: Element) -> bool:
    return element.written[0].isupper() and not element.written.isupper()


class Judge:
    def __init__(self, file: File) -> None:
        self.file = file

    @cached_property
    def is_native_app(self) -> bool:
        return "/native" in self.file.text or "react-native" in self.file.text

    @cached_property
    def has_named_values(self) -> bool:
        """CSS modules let any word stand for a value."""
        return "@value" in self.file.text

    @cached_property
    def is_template(self) -> bool:
        """Whether what looks like HTML is a framework's, which may have tags and attributes of its own."""
        is_compiled = self.file.project.framework in ("angular", "vue", "nuxt")
        return is_compiled or any(mark in self.file.text for mark in TEMPLATE_MARKS)

    def finding(self, name: str, offset: int, message: str, today: str = "", key: str = "") -> Finding:
        fix = f"Use {today}." if today else "Remove it, or look up the real name."
        guide = guide_for(self.file, self.file.store.key(key)) if key else ""
        return Finding("unknown", name.replace(" ", ""), offset, message, fix, guide, key=key)

    def judge(self, use: Use) -> Finding | None:
        name = use.label
        if name == "@nest" and any(tool in self.file.project.dependencies for tool in READS_NEST_RULE):
            return None
        if name in RENAMED and is_withdrawn(use, RENAMED[name][0]):
            return self.finding(name, use.offset, WITHDRAWN.format(name), *RENAMED[name])
        if name in RENAMED and isinstance(use, Stranger) and isinstance(use.node, Declaration):
            return None  # it is there for old browsers
        if isinstance(use, Stranger):
            return self.judge_stranger(use, name)
        entry = use.entries[0]
        if use.is_guess or isinstance(use.node, int) or not is_abandoned(entry):
            return None
        is_for_one_engine = entry.name != entry.id or name.lstrip(":@").startswith(VENDOR_PREFIXES)
        return None if is_for_one_engine else self.finding(name, use.offset, f"No browser has {name} any more.")

    def judge_stranger(self, stranger: Stranger, name: str) -> Finding | None:
        member = f"{stranger.owner}.{name}"
        if member in RENAMED_MEMBERS and not project_defines(self.file, name):
            return self.finding(member, stranger.offset, WITHDRAWN.format(member), *RENAMED_MEMBERS[member])
        if stranger.is_plausible and (stranger.what != "property" or name.startswith(VENDOR_PREFIXES)):
            return None
        if isinstance(stranger.node, Element) and not self.is_mistake(stranger, is_slip=True):
            return None  # spares a template's every directive the search for a near miss
        meant = "" if stranger.is_plausible else self.meant(stranger)
        if not self.is_mistake(stranger, is_slip=bool(meant)):
            return None
        choices = [each for each in stranger.known if each not in GLOBAL_KEYWORDS]
        if not meant and stranger.what == "value" and 0 < len(choices) <= MOST_CHOICES:
            meant = f"one of {', '.join(choices)}"
        where = f" for {stranger.owner}" if stranger.owner else ""
        return self.finding(name, stranger.offset, f"No browser has the {stranger.what} {stranger.text}{where}.", meant)

    def meant(self, stranger: Stranger) -> str:
        key = f"meant by {stranger.what} {stranger.owner} {stranger.text}"
        if key not in self.file.shared:
            self.file.shared[key] = near_miss(mapper_of(self.file).keys, stranger)
        return str(self.file.shared[key])

    def is_mistake(self, stranger: Stranger, *, is_slip: bool) -> bool:
        """Whether it can be nothing else. `is_slip` says that it is one letter from a real name."""
        node, what = stranger.node, stranger.what
        if isinstance(node, (Rule, Declaration)):
            return (is_slip or what not in ("function", "at-rule")) and self.is_plain_css(stranger, node)
        if isinstance(node, Element):
            return self.is_markup_mistake(stranger, node, is_slip)
        is_call = isinstance(node, int) and self.file.source.script.call_opener(node) >= 0
        is_checked = stranger.owner in CHECKED_STATICS if what == "static" else what == "member" and is_slip
        is_checked = is_checked or stranger.owner in CHECKED_TYPES
        return is_call and is_checked and not stranger.is_guess and not project_defines(self.file, stranger.text)

    def is_plain_css(self, stranger: Stranger, node: Rule | Declaration) -> bool:
        """Whether it goes to the browser as it is written."""
        rule = node.parent if isinstance(node, Declaration) else node
        around = (rule, *rule.ancestors())
        is_exported = any(each.prelude.startswith((":export", ":import", ":vars")) for each in around)
        if stranger.text.removesuffix("()") in TOOL_NAMES or is_exported or self.is_native_app:
            return False
        if stranger.text.startswith(DRAWING_TOOLS):
            return False
        if stranger.text in FONT_DESCRIPTORS and rule.at and rule.at != "font-face":
            return False  # Sass's `@if` or mixin, on its way into a `@font-face`
        if isinstance(node, Rule) and node.at and "$" in node.code:
            return False  # Sass puts the condition together
        if isinstance(node, Declaration) and is_beside_its_prefixed_form(stranger, node):
            return False
        if stranger.what == "selector":  # WebKit's scrollbars have states of their own, and Less has parameters
            if stranger.text.startswith(":--") or "@" in rule.code or any("-scrollbar" in each.code for each in around):
                return False
        elif isinstance(node, Declaration) and stranger.what != "property":
            is_foreign = any(mark in node.code for mark in "=:\\") or node.value in SASS_WORDS or self.has_named_values
            is_foreign = is_foreign or (node.name.startswith(VENDOR_PREFIXES) and stranger.what == "value")
            if is_foreign or node.name in LEFT_TO_TRAPS or stranger.text.endswith(TOOL_UNITS):
                return False
        if rule.origin == "object":
            element = rule.element
            return bool(element and not element.is_component and element.get("style") and not rule.parent)
        blocks = around if isinstance(node, Declaration) else around[1:]
        return all(each.at.removeprefix("-webkit-") in STYLE_BLOCKS for each in blocks)

    def is_markup_mistake(self, stranger: Stranger, element: Element, is_slip: bool) -> bool:
        is_plain = element.syntax == "html" and not self.is_template
        if stranger.what == "element":
            return (is_plain and not self.is_own_element(element)) or (is_slip and self.could_be_a_slip(element))
        if stranger.what == "attribute":
            takes_directives = element.syntax == "angular" or (element.syntax == "html" and not is_plain)
            attribute = element.get(stranger.text)
            if not stranger.text.isalpha() or (takes_directives and attribute and attribute.is_bound):
                return False
            return is_slip or (stranger.text.startswith(NEW_ATTRIBUTES) and not takes_directives)
        is_strict = is_slip or stranger.owner not in FORGIVING
        return is_strict and "-" not in element.name and stranger.owner not in LEFT_TO_TRAPS

    def could_be_a_slip(self, element: Element) -> bool:
        return element.syntax != "vue" and not is_capitalised(element) and not element.name[-1].isdecimal()

    def is_own_element(self, element: Element) -> bool:
        """A component in a template saved as .html, a tag that the build replaces, or one that a script seeks."""
        if is_capitalised(element) or self.file.text.endswith("/>", 0, element.open_end):
            return True
        return project_matches(self.file, element.name, rf"""\(['"`]{re.escape(element.name)}['"`\[]""")

    def withdrawn_members(self) -> Iterator[Finding]:
        """Those that are known by their names alone, unless the file has today's name too."""
        for name, (today, key) in RENAMED_MEMBERS.items():
            if name[0].islower() and name in self.file.text:
                script = self.file.source.script
                offset = script.code.find(name)
                is_whole = offset >= 0 and script.at(script.index_at(offset)).text == name.partition(".")[0]
                is_alone = today.rstrip("()") not in script.code.replace(name, "")
                if is_whole and is_alone and not project_defines(self.file, name.rpartition(".")[2]):
                    yield self.finding(name, offset, WITHDRAWN.format(name), today, key)


def find(file: File) -> list[Finding]:
    judge = Judge(file)
    findings = [finding for use in uses_of(file) if (finding := judge.judge(use))]
    if not file.source.is_style:
        findings += judge.withdrawn_members()
    if not findings:
        return []
    from .server_code import runs_on_a_server  # most files have no finding

    return [] if runs_on_a_server(file) else findings
