"""The keys of a CSS value: its keywords, functions, units and shapes."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.elements import HOLE
from ...key_paths import unit_family
from ..grammar import ANY_NAME, COLOR
from ..uses import Keys, Stranger, Use
from .terms import GLOBAL_KEYWORDS, SHAPES, SHAPES_BY_KEY, Term, is_relative, read_terms

FUNCTION_GROUPS = ("color", "gradient", "transform-function", "filter-function", "basic-shape", "easing-function")
FUNCTION_KEYS = {
    "rgba": "color.rgb",
    "hsla": "color.hsl",
    "color": "color.color",
    "linear": "easing-function.linear-function",
    "shape": "basic-shape.shape",
    "image": "",  # css.types.image is the type, not this function
    **{name: f"image.{name}" for name in ("image-set", "cross-fade", "element", "filter", "paint")},
}
# Parts of a syntax, as old as the syntax itself.
PART_FUNCTIONS = {"", "repeat", "minmax", "format", "local", "tech", "media", "supports", "style", "selector"}
# Their type() is a part of them, not the one of @function that css.types.type describes.
FUNCTIONS_WITH_TYPE = ("attr", "image-set", "-webkit-image-set")
# Sass and Less work these out themselves, and the first few are common names for a project's own functions.
PREPROCESSOR_FUNCTIONS = {"rem", "color", "progress", "type", "shape", "if", "alpha", "random", "round", "abs", "mod"}
PREPROCESSOR_FUNCTIONS |= {"pow", "sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "contrast-color"}
PLAIN_UNITS = {"%", "px", "cm", "mm", "in", "pt", "pc", "s", "ms", "hz", "khz"}
# Functions whose arguments hold the author's own names, or a language of their own.
OPEN_FUNCTIONS = {
    "var",
    "attr",
    "url",
    "if",
    "media",
    "supports",
    "style",
    "selector",
    "type",
    "local",
    "format",
    "tech",
}
OPEN_FUNCTIONS |= {"counter", "counters", "calc-size", "paint", "element", "random", "random-item", "param"}
NAMES_IN_BRACKETS = ("grid-template-rows", "grid-template-columns")
LINE_CLAMP_DISPLAYS = ("-webkit-box", "-webkit-inline-box")  # they have no key, and came with -webkit-line-clamp
OPEN_NAMES = {"content", "font", "font-family", "grid", "grid-template", "src", "syntax", "initial-value", "result"}


def is_context(key: str) -> bool:
    """Keys such as `gap.flex_context` and `align-items.context_grid` give the support in one kind of layout."""
    return "context" in key.rpartition(".")[2].split("_")


class Value:
    """One value of a property or a descriptor.

    `key` is its owner's key, and `name` its owner's name in the grammar. Without them, any keyword goes.
    """

    def __init__(self, keys: Keys, code: str, key: str = "", name: str = "", *, is_preprocessed: bool = False) -> None:
        self.keys = keys
        self.key = key
        self.name = name
        self.is_preprocessed = is_preprocessed
        self.is_computed = HOLE in code or "$" in code or "@" in code
        self.whole, *self.terms = read_terms(code.lower())
        self.own = keys.children(key) if key else {}
        self.function_keys: dict[Term, str] = {}
        self.is_open: dict[Term | None, bool] = {self.whole: False}

    def uses(self) -> Iterator[Use]:
        """Offsets count from the value's start."""
        if self.key and not self.is_computed:
            yield from self.shapes(self.key, self.whole, "")
        for term in self.terms:
            if term.kind == "function":
                yield from self.function(term)
            elif term.kind == "number":
                yield from self.unit(term)
            elif term.kind == "hash" and len(term.text) in (5, 9):
                key = "css.types.color.rgb_hexadecimal_notation.alpha_hexadecimal_notation"
                yield from self.keys.use(key, term.text, term.offset)
            elif term.kind == "word" and HOLE not in term.text and not term.text.startswith("--"):
                yield from self.keyword(term) if term.parent is self.whole else self.argument(term)

    def shapes(self, key: str, term: Term, text: str) -> Iterator[Use]:
        for name, child in self.keys.children(key).items():
            test = SHAPES_BY_KEY.get(child) or SHAPES.get(name)
            if test and test(term):
                yield from self.keys.use(child, text, term.offset)
                if name == "alt_text":
                    yield from self.shapes(child, term, text)

    def function_key(self, name: str) -> str:
        if name.startswith("--"):
            return "css.types.dashed-function"
        if name in FUNCTION_KEYS:
            return self.keys.first(f"css.types.{FUNCTION_KEYS[name]}")
        if name == "rect" and self.name == "clip":
            return "css.types.shape.rect"
        if self.keys.grammar.specifies(f"{name}()") and self.keys.entry(f"css.types.{name}"):
            return f"css.types.{name}"
        groups = (self.keys.children(f"css.types.{group}") for group in FUNCTION_GROUPS)
        return next((group[name] for group in groups if name in group and name != "transparent"), "")

    def function(self, term: Term) -> Iterator[Use]:
        name, text, keys = term.text, f"{term.text}()", self.keys
        is_own = HOLE in name or "." in name or (name == "rem" and len(term.groups()) == 1 and bool(term.terms))
        is_own = is_own or (self.is_preprocessed and name in PREPROCESSOR_FUNCTIONS)
        is_own = is_own or (name == "type" and term.parent is not None and term.parent.text in FUNCTIONS_WITH_TYPE)
        key = self.function_keys[term] = "" if is_own else self.function_key(name)
        self.is_open[term] = self.is_open[term.parent] or is_own or name in OPEN_FUNCTIONS or is_relative(term)
        if is_own:
            return
        as_value = self.own.get(f"{name}_function") or self.own.get(name) or self.own.get(name.replace("-", "_"), "")
        if not key and not self.key:
            as_value = next(iter(keys.named(name, "css.properties.animation-timeline.")), "")
        if term.parent and (outer := self.function_keys.get(term.parent)):
            as_value = keys.children(outer).get(name) or as_value  # as style() is a part of if()
        yield from keys.use(key, text, term.offset)
        yield from keys.use(as_value, text, term.offset)
        if key:
            yield from self.function_parts(term, key, text)
        elif spelled := keys.spelled(name, "css.types.") if name.startswith("-") else []:
            self.is_open[term] = True
            yield Use(spelled[:1], text, term.offset)
        elif not as_value and name not in PART_FUNCTIONS and not (name == "fit-content" and "grid" in self.name):
            self.is_open[term] = True
            if not self.is_preprocessed:
                yield Stranger("function", text, term.offset, is_plausible=keys.grammar.specifies(text))

    def function_parts(self, term: Term, key: str, text: str) -> Iterator[Use]:
        if not self.is_computed or is_relative(term):
            yield from self.shapes(key, term, text)
        more = [self.keys.children(key).get(self.name, "")]  # as path() has a key for each property
        if term.text == "attr" and self.name not in ("content", ""):
            more.append("css.types.attr.declaration-value")
        elif term.text == "anchor-size" and self.name.startswith(("margin", "inset", "top", "right", "bottom", "left")):
            more.append("css.types.anchor-size.inset_margin")
        elif term.texts()[:2] == ["from", "currentcolor"]:
            more.append("css.types.color.from_currentcolor")
        for each in more:
            yield from self.keys.use(each, text, term.offset)

    def unit(self, term: Term) -> list[Use]:
        unit = term.unit
        if not unit or unit in PLAIN_UNITS:
            return []
        name = unit_family(unit) or unit
        types = (self.keys.children(f"css.types.{type_}") for type_ in ("length", "angle", "resolution"))
        key = "css.types.flex" if unit == "fr" else next((each[name] for each in types if name in each), "")
        if key or not self.name or self.is_open[term.parent]:
            return self.keys.use(key, term.text, term.offset)
        return [Stranger("unit", term.text, term.offset)]

    def colour(self, term: Term) -> list[Use]:
        keys = (self.keys.children(f"css.types.color{group}") for group in (".system-color", ".named-color", ""))
        key = next((group[term.text] for group in keys if term.text in group), "css.types.color.named-color")
        return self.keys.use(key, term.text, term.offset)

    def argument(self, term: Term) -> list[Use]:
        """A keyword inside a function."""
        function, word, grammar = term.parent or self.whole, term.text, self.keys.grammar
        key = self.function_keys[function]
        if key and (child := self.keys.children(key).get(word)) and "_" not in word and word not in SHAPES:
            return self.keys.use(child, word, term.offset)
        if word in grammar.keywords(COLOR):
            return self.colour(term)
        if word.lstrip("-") in ("e", "pi", "infinity", "nan"):
            return self.keys.use(self.keys.children("css.types.calc-keyword")[word.lstrip("-")], word, term.offset)
        allowed = grammar.keywords(f"{function.text}()")
        is_free = (ANY_NAME in allowed and function.text != "env") or not key or not allowed
        if word in allowed or is_free or self.is_open[function] or self.is_preprocessed:
            return []
        known = [*allowed, *(self.keys.children(key) if function.text == "env" else ())]
        return [Stranger("argument", word, term.offset, f"{function.text}()").among(known)]

    def keyword(self, term: Term) -> list[Use]:
        word, keys = term.text, self.keys
        if word in GLOBAL_KEYWORDS:
            return keys.use(f"css.types.global_keywords.{word}", word, term.offset)
        allowed = keys.grammar.keywords(self.name)
        if allowed.get(word):
            return keys.use(self.own.get(word, ""), word, term.offset) + keys.use(
                f"{allowed[word]}.{word}", word, term.offset
            )
        found = keys.store.keys(self.own_keyword(word, allowed))
        uses = [Use(found, word, term.offset)] if found else []
        if (COLOR in allowed or not self.name) and word in keys.grammar.keywords(COLOR):
            uses += self.colour(term)
        if uses:
            return uses
        if self.name == "display" and word in LINE_CLAMP_DISPLAYS:
            return [Use(keys.spelled("-webkit-line-clamp", "css.properties."), word, term.offset)]
        if self.key and (spelled := keys.spelled(word, f"{self.key}.")):
            return [Use(spelled[:1], word, term.offset)]
        if keys.grammar.is_disputed(self.name, word):
            return [Stranger("value", word, term.offset, self.name, is_plausible=True)]
        takes_names = ANY_NAME in allowed and self.name not in NAMES_IN_BRACKETS
        is_free = word in allowed or takes_names or self.name.rpartition(" ")[2] in OPEN_NAMES
        if is_free or self.is_computed or not self.name:
            return []
        if not allowed and (self.name.startswith("-") or not keys.grammar.specifies(self.name)):  # it has no grammar
            return [Stranger("value", word, term.offset, self.name, is_plausible=True)] if self.own else []
        shipped = (
            each for each in allowed if each not in (COLOR, ANY_NAME) and not keys.grammar.is_disputed(self.name, each)
        )
        known = [*shipped, *(keys.grammar.keywords(COLOR) if COLOR in allowed else ()), *GLOBAL_KEYWORDS]
        return [Stranger("value", word, term.offset, self.name).among(known)]

    def own_keyword(self, word: str, allowed: dict[str, str]) -> list[str]:
        """Its key under the owner, and those in any kind of layout where its support differs."""
        if 1 < len(self.whole.terms) < 4:
            words = self.whole.texts()
            pair = "_".join(words[words.index(word) :][:2])  # `last baseline`, `auto none`
            if pair != word and pair in self.own:
                return [self.own[pair]]
        contexts = [self.keys.children(key) for key in self.own.values() if is_context(key)]
        own = [self.own] if word in allowed or word not in SHAPES else []
        return [parts[word] for parts in own + contexts if word in parts]
