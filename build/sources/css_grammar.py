"""From the CSS specifications: the keywords that each property, descriptor and function takes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from skill.compat.mapping.grammar import ANY_NAME, COLOR
from skill.compat.store import Store

TERM = re.compile(r"<'([\w-]+)'>|<([\w-]+(?:\(\))?)[^>]*>|([a-zA-Z-][\w-]*)(\(?)|([()])")
OPEN_TYPES = ("custom-ident", "ident", "ident-token", "declaration-value", "any-value", "family-name", "identifier")
UNDEFINED_TYPES = {  # the specifications define these, or parts of them, in prose
    "timeline-range-name": "cover | contain | entry | exit | entry-crossing | exit-crossing | scroll",
    "paint": "<color> | context-fill | context-stroke",
    "size-keyword": "auto | min-content | max-content | fit-content | stretch",
    **dict.fromkeys(("top", "right", "bottom", "left"), "auto"),
}
# These were properties long before they became shorthands, so their keywords are older than their longhands.
LATE_SHORTHANDS = ("text-decoration", "vertical-align", "text-align", "font-variant", "white-space", "overflow")
FUNCTION = "function"
COMMON_KEYWORDS = ("auto", "none", "normal")


class CssGrammar:
    def __init__(self, specs: dict[str, Any], store: Store) -> None:
        self.specs = specs
        self.store = store
        self.properties = {each["name"]: each for each in specs["properties"]}
        self.syntaxes: defaultdict[str, str] = defaultdict(str, UNDEFINED_TYPES)
        for each in specs["types"] + specs["functions"]:
            self.syntaxes[each["name"]] += f" {each.get('syntax', '')}"
        for name, each in self.properties.items():
            self.syntaxes[f"'{name}"] = each.get("syntax", "")

    def keywords(self, syntax: str, owner: str, seen: set[str]) -> Iterator[tuple[str, str]]:
        """Each keyword, with the key of the innermost property or type that lists it.

        Those inside a function's brackets are left out, unless the owner is FUNCTION.
        """
        depth = 0
        for property_, type_, word, opens, bracket in TERM.findall(syntax):
            if opens or bracket:
                depth += -1 if bracket == ")" else 1
            elif (
                (depth > 0 and owner != FUNCTION)
                or type_.endswith(")")
                or (name := f"'{property_}" if property_ else type_) in seen
            ):
                continue
            elif word:
                yield word.lower(), owner
            elif type_ in OPEN_TYPES or (type_ == "color" and owner):
                yield COLOR if type_ == "color" else ANY_NAME, ""
            else:
                key = f"css.properties.{property_}" if property_ else f"css.types.{type_}"
                inner = key if owner != FUNCTION and self.store.has_key(key) else owner
                yield from self.keywords(self.syntaxes[name], inner, seen | {name})

    def longhands(self, name: str) -> Iterator[str]:
        for longhand in self.properties.get(name, {}).get("longhands", []):
            yield longhand
            yield from self.longhands(longhand)

    def property_row(self, name: str) -> str:
        """A keyword whose key is under another property or a type is written as `keyword=owner`."""
        own = f"css.properties.{name}"
        words: dict[str, str] = {}
        keywords = list(self.keywords(self.syntaxes[f"'{name}"], own, set()))
        # A shorthand that takes any name seems to accept every keyword, so its own keys aren't enough.
        takes_names = (ANY_NAME, "") in keywords and any(self.longhands(name))
        for word, owner in keywords:
            owners = [owner, *(f"css.properties.{longhand}" for longhand in self.longhands(name))]
            is_borrowed = name not in LATE_SHORTHANDS and word not in COMMON_KEYWORDS
            found = [each for each in owners if is_borrowed and each != own and self.store.has_key(f"{each}.{word}")]
            if takes_names or not self.store.has_key(f"{own}.{word}"):
                words[word] = words.get(word) or "".join(found[:1])
            else:
                words[word] = words.get(word) or "".join(each for each in found if each.startswith("css.types."))
        return " ".join(f"{word}={owner}" if owner else word for word, owner in sorted(words.items()))

    def plain_row(self, syntax: str) -> str:
        return " ".join(sorted({word for word, _ in self.keywords(syntax, FUNCTION, set())}))

    def rows(self) -> dict[str, str]:
        """Named as they are written: `gap`, `rgb()`, `@page`, `@font-face src`, `::marker`."""
        rows = {name: self.property_row(name) for name in self.properties}
        for each in self.specs["functions"]:
            rows[each["name"].lower()] = self.plain_row(self.syntaxes[each["name"]])
        for rule in self.specs["atrules"]:
            rows[rule["name"]] = ""
            for each in rule["descriptors"]:
                rows[f"{rule['name']} {each['name']}"] = self.plain_row(each.get("syntax") or "<ident>")
        rows |= {each["name"].removesuffix("()"): "" for each in self.specs["selectors"] if each["name"][0] == ":"}
        colors = {word for word, _ in self.keywords(self.syntaxes["color"], "", set())}
        return {**rows, COLOR: " ".join(sorted(colors - {COLOR}))}
