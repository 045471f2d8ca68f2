"""The reasons not to report a use in CSS."""

from __future__ import annotations

from functools import cached_property

from ....compat.harmless import is_harmless
from ....compat.mapping.uses import Use
from ....compat.store import Entry
from ....syntax.css.rules import Declaration, Rule
from ...traps.project import is_a_library
from .file_guards import FileGuards

TAILWIND_LAYERS = ("base", "components", "utilities")
OLDER_IN_A_GRID = ("css.properties.align-self.start", "css.properties.align-self.end")
TAILWIND_FUNCTIONS = ("--spacing()", "--alpha()", "--theme()", "--value()", "--modifier()", "--default()")
RESETS = ("initial", "unset", "inherit", "normal", "")  # as a browser without the property has it anyway
IDLE_VALUES = {
    "zoom": "1",
    "mask-mode": "alpha",
    "user-select": "text",
    "appearance": "base-select",
    "white-space-collapse": "collapse",
    **dict.fromkeys(("align-self", "justify-self"), "stretch"),
    **dict.fromkeys(("white-space", "text-wrap-mode"), "wrap"),
    **dict.fromkeys(("aspect-ratio", "position-anchor", "animation-timeline"), "auto"),
    **dict.fromkeys(("backdrop-filter", "clip-path", "mask", "mask-image", "translate", "rotate", "scale"), "none"),
    **dict.fromkeys(("gap", "row-gap", "column-gap"), "0"),
}
NO_RING = ([("outline", "none")], [("outline", "0")])
# By a browser that doesn't know the selector.
NEVER_ENTERED = (":fullscreen", ":picture-in-picture", "::backdrop", "::highlight(")
INSETS = {"align-self": ("top", "bottom", "inset-block"), "justify-self": ("left", "right", "inset-inline")}
SELECT_PARTS = ("::picker", "::checkmark")


def is_idle(declaration: Declaration) -> bool:
    """Whether it only asks for what happens anyway, so that a browser may drop it."""
    value = declaration.value.lower()
    is_packed_at_start = declaration.name == "justify-content" and value in ("start", "left")
    is_no_inset = value.startswith("env(safe-area-inset-") and value.count("(") == 1 and value.endswith(")")
    return is_no_inset or value in RESETS or IDLE_VALUES.get(declaration.name) == value or is_packed_at_start


def is_a_flourish(declaration: Declaration) -> bool:
    """Without a zoom on hover or a step of an animation, the element only stays still."""
    if declaration.name not in ("translate", "rotate", "scale"):
        return False
    rule = declaration.parent
    selectors = rule.full_selectors
    is_on_pointer = bool(selectors) and all(":hover" in each or ":active" in each for each in selectors)
    return is_on_pointer or any(each.at == "keyframes" for each in rule.ancestors())


def aligns_between_insets(declaration: Declaration) -> bool:
    """That is the new part of aligning an absolutely positioned box. With an inset left open, it works as ever."""
    start, end, both = map(declaration.parent.get, INSETS.get(declaration.name, ("", "", "")))
    return bool((start and end) or both or declaration.parent.get("inset"))


def is_refinement(rule: Rule) -> bool:
    """Whether it only refines what a browser does anyway."""
    if rule.at in ("starting-style", "page") or "::view-transition" in rule.code or "forced-colors" in rule.code:
        return True
    only_hides_ring = not rule.rules and [(each.name, each.value) for each in rule.declarations[:2]] in NO_RING
    if only_hides_ring or (rule.selectors and all(":not(:focus-visible)" in selector for selector in rule.selectors)):
        return True  # a browser that drops the rule keeps its focus ring
    if rule.selectors and all(any(state in selector for state in NEVER_ENTERED) for selector in rule.selectors):
        return True
    if rule.selectors and all("::details-content" in selector for selector in rule.selectors):
        return not rule.get("content-visibility")  # unless that holds it open, it only opens with no animation
    # A select that can't be customised is the browser's own, which works.
    if not any(part in rule.code for part in SELECT_PARTS):
        return False
    only_opts_in = all(each.value == "base-select" for each in rule.children if isinstance(each, Declaration))
    return only_opts_in or all(any(part in selector for part in SELECT_PARTS) for selector in rule.selectors)


class StyleExcuses(FileGuards):
    def in_style(self, use: Use, node: Rule | Declaration, gaps: dict[str, str]) -> str:
        entry, styles = use.entries[0], self.styles
        rule = node.parent if isinstance(node, Declaration) else node
        if any(self.speaks_of(tested, entry) for tested in styles.tested):
            return "guarded"
        for asked in styles.questions_around(rule):
            if not asked.entries or any(self.covers(tested, entry) for tested in asked.entries):
                return "guarded"
        if use.text in TAILWIND_FUNCTIONS and not self.file.project_mentions(f"@function {use.text[:-1]}"):
            return "lowered"
        if rule.at == "layer" and rule.prelude in TAILWIND_LAYERS and self.file.project.uses_tailwind:
            return "lowered"  # or Tailwind's own output needs layers anyway
        if self.gets_prefixes and self.prefixes_fill(entry, gaps):
            return "lowered"
        if entry.id.startswith("css.selectors.host-context") and self.is_emulated:
            return "lowered"
        if any(selector.startswith("_:") for selector in rule.selectors):
            return "written for one engine"  # no element is named _, so it is there to make the others drop the rule
        if any(map(is_refinement, (rule, *rule.ancestors()))):
            return "harmless"
        if entry.id == "css.selectors.user-invalid" and self.styles_invalid_fields:
            return "fallback declaration"
        if not isinstance(node, Declaration):
            return ""
        if self.is_worked_out_by_the_build(entry, node):
            return "lowered"
        if entry.id in OLDER_IN_A_GRID:
            return "partial"  # the item doesn't say whether it is in a flex box
        if entry.id.endswith("-self.context_position_absolute") and not aligns_between_insets(node):
            return "harmless"
        if is_idle(node) or is_a_flourish(node) or is_harmless(f"{entry.id}.{node.value.lower()}"):
            return "harmless"
        if entry.id.startswith("css.types.env.") and f"env({use.text}," in node.code.replace(" ", ""):
            return "fallback declaration"
        if styles.has_twin(node):
            return "fallback declaration"
        is_value = use.offset > node.offset
        return "fallback declaration" if is_value and styles.has_fallback_value(node) else ""

    @cached_property
    def styles_invalid_fields(self) -> bool:
        """In a rule of its own, which an older browser doesn't drop."""
        preludes = (rule.prelude for rule in self.file.source.rules if ":user-" not in rule.prelude)
        return any(":invalid" in prelude or "[aria-invalid" in prelude for prelude in preludes)

    @cached_property
    def is_emulated(self) -> bool:
        """Angular turns `:host-context()` into plain selectors, unless a component asks for a real shadow tree."""
        return self.file.project.framework == "angular" and "ShadowDom" not in self.file.text

    def is_worked_out_by_the_build(self, entry: Entry, node: Declaration) -> bool:
        """A build can turn `oklch(70% 0.1 200)` into an older colour, but not one with a variable in it."""
        is_static = not any(word in node.code.lower() for word in ("var(", "env(", "currentcolor"))
        is_built = node.parent.origin == "sheet" and self.file.source.dialect != "html"
        return is_static and is_built and self.file.project.build.works_out(entry.id, node.name)

    @cached_property
    def gets_prefixes(self) -> bool:
        """A library's Sass, Less and components go through a build that we can't see, and most builds add prefixes."""
        is_compiled = self.file.source.dialect not in ("css", "html") or ".module." in self.file.path
        return self.file.project.adds_prefixes or (
            is_compiled and not self.file.source.is_script and is_a_library(self.file)
        )

    def prefixes_fill(self, entry: Entry, gaps: dict[str, str]) -> bool:
        store, lacking = self.file.store, set(gaps)
        if entry.id.startswith("css.properties.line-clamp"):
            return False  # its prefixed form needs a box layout too, so no tool adds it
        if entry.id.startswith("css.properties.text-decoration.includes_"):
            return True  # WebKit has long taken the whole shorthand under its prefix
        for name in store.spellings(entry.id):
            if name.startswith("-") and (spelled := store.spelled(entry.id, name)):
                lacking &= set(self.file.target.gaps(spelled.status))
        return not lacking
