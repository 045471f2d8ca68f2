"""The guards of CSS: `@supports`, a prefixed twin, and an earlier declaration to fall back on."""

from __future__ import annotations

from functools import cached_property

from ...compat.mapping.css.terms import Term, read_terms
from ...compat.mapping.mapper import Mapper
from ...compat.mapping.uses import Use
from ...compat.store import Entry
from ...syntax.css.rules import Declaration, Rule
from ...syntax.patterns import lazy
from ...syntax.source import Source

NEAREST = 30  # declarations on each side: a fallback is written next to what it stands in for
DIRECTION = lazy(r"(?:html)?\[dir=.{3,5}\]")
OLDER_PROPERTIES = dict.fromkeys(("text-wrap", "text-wrap-mode", "white-space-collapse"), "white-space")
FONT_LISTS = ("font", "font-family", "src")


def asked_in(mapper: Mapper, condition: str) -> list[Use]:
    """The uses that a condition of `@supports`, or of `CSS.supports()`, asks about."""
    terms = read_terms(condition.lower())
    questions = []
    for term in terms[1:50]:
        inside = text_inside(condition, term) if term.kind == "function" else ""
        if term.text in ("selector", "at-rule"):
            questions.append(f"{inside} {{}}")
        elif term.text in ("", "not", "and", "or") and ":" in term.texts("mark"):
            questions.append(f"a {{ {inside} }}")
    return mapper.uses(Source("\n".join(questions), "css"))


def text_inside(text: str, function: Term) -> str:
    start, depth = function.offset + len(function.text) + 1, 1
    for end in range(start, min(len(text), start + 500)):
        depth += {"(": 1, ")": -1}.get(text[end], 0)
        if not depth:
            return text[start:end]
    return ""


def without_direction(selectors: str) -> str:
    """A fallback for `float: inline-end` is written once under `[dir=ltr]` and once under `[dir=rtl]`."""
    return " ".join((DIRECTION.sub("", selectors) if "[dir" in selectors else selectors).replace(",", ", ").split())


def is_never_dropped(declaration: Declaration) -> bool:
    """A browser accepts it unread. If it then proves invalid, the property is unset, and no earlier value returns."""
    return declaration.name.startswith("--") or "var(" in declaration.code.lower()


class StyleGuards:
    def __init__(self, mapper: Mapper, source: Source) -> None:
        self.mapper = mapper
        self.source = source
        self.positions: dict[Declaration, int] = {}

    @cached_property
    def questions(self) -> dict[Rule, list[Use]]:
        rules = (rule for rule in self.source.rules if rule.at == "supports")
        return {rule: asked_in(self.mapper, rule.prelude) for rule in rules}

    @cached_property
    def tested(self) -> list[Entry]:
        """Whatever the file asks about: it then has a plan for browsers that say no."""
        return list(
            {entry.id: entry for uses in self.questions.values() for use in uses for entry in use.entries}.values()
        )

    def questions_around(self, rule: Rule) -> list[Use]:
        """What a browser has said yes to, if it applies this rule."""
        around = (each for each in rule.ancestors() if each.at == "supports")
        around = (each for each in (*around, rule) if each.at == "supports" and not each.prelude.startswith("not"))
        return [use for each in around for use in self.questions[each]]

    def neighbours(self, declaration: Declaration) -> tuple[list[Declaration], list[Declaration]]:
        """The declarations of its rule that come before it, and after it."""
        siblings = declaration.parent.declarations
        if declaration not in self.positions:
            self.positions.update((each, index) for index, each in enumerate(siblings))
        index = self.positions[declaration]
        return siblings[max(0, index - NEAREST) : index], siblings[index + 1 : index + 1 + NEAREST]

    def has_twin(self, declaration: Declaration) -> bool:
        """Whether its rule also sets the property under a prefixed or older name."""
        names = self.mapper.keys.store.spellings(f"css.properties.{declaration.name}")
        older = OLDER_PROPERTIES.get(declaration.name, f"-webkit-{declaration.name}")
        return any(declaration.parent.get(name) for name in (*names, older))

    @cached_property
    def first_settings(self) -> dict[tuple[str, str], int]:
        """Where each selector first sets each property."""
        declarations = reversed(self.source.declarations)
        return {(without_direction(each.parent.prelude), each.name): each.offset for each in declarations}

    def has_fallback_value(self, declaration: Declaration) -> bool:
        """Whether an older value stays in force where this one is dropped."""
        name, rule = declaration.name, declaration.parent
        if name in FONT_LISTS and "," in declaration.code:
            return True
        if is_never_dropped(declaration):
            return False
        before, after = self.neighbours(declaration)
        if any(f"{name}-".startswith(f"{each.name}-") or each.name.startswith(f"{name}-") for each in before):
            return True
        if any(each.name == name and each.value.startswith("-") for each in after):
            return True
        if rule.parent or not rule.prelude:
            return False
        first = self.first_settings[without_direction(rule.prelude), name]
        return first < rule.offset
