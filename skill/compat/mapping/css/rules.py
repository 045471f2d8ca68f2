"""The keys of a file's rules and declarations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ....syntax.css.rules import Declaration, Rule
from ....syntax.elements import HOLE
from ..uses import VENDOR_PREFIXES, Keys, Stranger, Use
from .preludes import at_rule_uses, keyframe_uses, selector_uses
from .values import Value, is_context

DESCRIPTOR_RULES = (
    "font-face",
    "counter-style",
    "property",
    "view-transition",
    "font-palette-values",
    "function",
    "page",
)
MIXED_RULES = ("page", "function")  # these hold properties too
NAMING_RULES = ("font-feature-values", "custom-selector", "color-profile")  # their blocks hold the author's names
LAYOUTS = {"flex": "flex", "inline-flex": "flex", "grid": "grid", "inline-grid": "grid", "block": "block"}
# The items of a grid or a flex box don't say what they are in, and in practice these are not used anywhere else.
UNLIKELY_LAYOUTS = ("block", "absolute", "multicol")


def placed(uses: Iterable[Use], offset: int, node: object) -> Iterator[Use]:
    """Copies of uses whose offsets count from `offset`."""
    for use in uses:
        copy = object.__new__(type(use))
        copy.__dict__.update(vars(use), offset=use.offset + offset, node=node)
        yield copy


class CssMapper:
    def __init__(self, keys: Keys) -> None:
        self.keys = keys
        self.values: dict[tuple[str, str, str, bool], list[Use]] = {}

    def uses(self, rules: list[Rule], *, is_preprocessed: bool) -> Iterator[Use]:
        naming: set[Rule | None] = set()
        for rule in rules:
            parent = rule.parent
            if rule.at == "function" and is_preprocessed and not rule.prelude.startswith("--"):
                continue  # Sass has an at-rule of this name
            if rule.at:
                yield from placed(at_rule_uses(self.keys, rule), 0, rule)
            elif parent and parent.at.endswith("keyframes"):
                yield from placed(keyframe_uses(self.keys, rule.code), rule.prelude_offset, rule)
            elif rule.prelude and not rule.prelude.endswith(":"):
                yield from placed(selector_uses(self.keys, rule.code), rule.prelude_offset, rule)
            if rule.origin == "sheet" and not is_preprocessed and is_nested(rule):
                yield from placed(self.keys.use("css.selectors.nesting", "CSS nesting", 0), rule.offset, rule)
            # `font: { family: … }` is Sass's way to write a longhand.
            if (
                rule.at in NAMING_RULES
                or parent in naming
                or (not rule.at and rule.prelude.partition(" ")[0].endswith(":"))
            ):
                naming.add(rule)
                continue
            for declaration in rule.declarations:
                yield from self.declaration(declaration, is_preprocessed)

    def declaration(self, declaration: Declaration, is_preprocessed: bool) -> Iterator[Use]:
        name, at = declaration.name, declaration.parent.at
        if "$" in name or "{" in name or HOLE in name or name.startswith(("*", "_")):
            return  # computed, or a hack for a browser of long ago
        key, grammar_name = "", name
        if name.startswith("--"):
            own, grammar_name = self.keys.use("css.properties.custom-property", name, 0), ""
        elif at in DESCRIPTOR_RULES and (at not in MIXED_RULES or self.keys.entry(f"css.at-rules.{at}.{name}")):
            key, grammar_name = self.keys.first(f"css.at-rules.{at}.{name}"), f"@{at} {name}"
            stranger = Stranger("descriptor", name, 0, f"@{at}", is_plausible=self.keys.grammar.specifies(grammar_name))
            own = self.keys.use(key, name, 0) or [stranger.among(list(self.keys.children(f"css.at-rules.{at}")))]
        else:
            own = self.property(declaration)
            key = ".".join(own[0].key.split(".")[:3])
        yield from placed(own, declaration.offset, declaration)
        if not own or isinstance(own[0], Stranger):
            key = grammar_name = ""
        value = (declaration.code, name, grammar_name, is_preprocessed)
        if value not in self.values:
            uses = Value(self.keys, declaration.code, key, grammar_name, is_preprocessed=is_preprocessed).uses()
            is_renamed = key and own[0].entries[0].name != own[0].key
            self.values[value] = [self.renamed(use, name) for use in uses] if is_renamed else list(uses)
        yield from placed(self.values[value], declaration.value_offset, declaration)

    def renamed(self, use: Use, name: str) -> Use:
        """A value's support under its property's prefixed or older name."""
        prefix, spelled = name[: name.find("-", 1) + 1], self.keys.store.spelled
        use.entries = [
            spelled(entry.id, name) or spelled(entry.id, prefix + entry.id.split(".")[2]) or entry  # or a longhand's
            for entry in use.entries
        ]
        return use

    def property(self, declaration: Declaration) -> list[Use]:
        name, keys = declaration.name, self.keys
        if key := keys.first(f"css.properties.{name}"):
            return keys.use(key, name, 0) + self.layouts(declaration, key)
        bare = name.split("-", 2)[-1] if name.startswith(VENDOR_PREFIXES) else name
        spelled = keys.spelled(name, "css.properties.")
        exact = [entry for entry in spelled if entry.id == f"css.properties.{bare}"]
        if spelled and (exact or spelled[0].id.count(".") == 2 or is_context(spelled[0].id)):
            return [Use((exact or spelled)[:1], name, 0)]
        return [Stranger("property", name, 0, is_plausible=keys.grammar.specifies(name))]

    def layouts(self, declaration: Declaration, key: str) -> list[Use]:
        """The property in each kind of layout that it may be in, as far as its own rule tells."""
        contexts = [child for child in self.keys.children(key).values() if is_context(child)]
        if not contexts or key.startswith("css.properties.break-"):  # there, the keywords have the layouts' keys
            return []
        rule = declaration.parent
        display, position = rule.get("display"), rule.get("position")
        if key.endswith("-self"):
            layout = "absolute" if position and position.value.lower() in ("absolute", "fixed") else ""
        else:
            layout = LAYOUTS.get(display.value.lower(), "") if display else ""
        certain = [each for each in contexts if layout in each.rpartition(".")[2].split("_")]
        likely = [each for each in contexts if not any(word in each for word in UNLIKELY_LAYOUTS)]
        words = declaration.value.lower().split()[:3]
        chosen = [self.keys.first(*(f"{each}.{word}_in_flex" for word in words), each) for each in certain or likely]
        return [Use(self.keys.store.keys(chosen), declaration.name, 0)] if chosen else []


def is_nested(rule: Rule) -> bool:
    """Whether it is inside a style rule, or speaks of one with `&`."""
    if "&" in rule.code:
        return True
    if not rule.parent or not rule.has_block or rule.prelude.endswith(":"):
        return False
    return not rule.parent.at
