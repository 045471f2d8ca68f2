"""Which of a script's names are its own, as far as its tokens tell."""

from __future__ import annotations

from functools import cached_property

from ....syntax.tokens import Script

DECLARING = {"const", "let", "var", "function", "class", "import", "enum", "interface", "type", "namespace", "using"}
NOT_PARAMETERS = {"if", "while", "switch", "for", "with"}
IN_A_PATTERN = ({"(", ",", "{", "[", "...", ":", "private", "public", "protected", "readonly"}, set(",)}]:=?"))
MOST_OCCURRENCES = 40  # a name is declared near where it is first seen


class Scope:
    """It has no notion of blocks: a name that is declared anywhere in the file is the file's own everywhere."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.declared: dict[str, bool] = {}

    @cached_property
    def occurrences(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for index, token in enumerate(self.script.tokens):
            if token.kind == "name":
                found.setdefault(token.text, []).append(index)
        return found

    def declares(self, name: str) -> bool:
        if name not in self.declared:
            self.declared[name] = any(map(self.is_binding, self.occurrences.get(name, [])[:MOST_OCCURRENCES]))
        return self.declared[name]

    def is_binding(self, index: int) -> bool:
        at = self.script.at
        before, after = at(index - 1).text, at(index + 1).text
        if before in (".", "?."):
            return False
        if (
            before in DECLARING
            or after == "=>"
            or (before == "as" and (after in ("from", ",", "}") or not at(index).text[0].isupper()))
        ):
            return True
        if before == "," and after == "=":
            return True  # a later name of one `const`, or a parameter with a default
        if before not in IN_A_PATTERN[0] or after not in IN_A_PATTERN[1]:
            return False
        opener = self.script.opener(index)
        if before == ":" and at(opener).text != "{":
            return False  # a type
        return self.is_pattern(opener)

    def is_pattern(self, opener: int) -> bool:
        """Whether a bracket holds parameters, imports or names that are being destructured."""
        at = self.script.at
        for _ in range(4):
            before = at(opener - 1).text
            if at(opener).text == "(":
                after = at(self.script.partner(opener) + 1).text if self.script.partner(opener) >= 0 else ""
                is_typed = after == ":" and before not in ("?", "case") and at(opener - 2).text not in ("?", ".")
                return before not in NOT_PARAMETERS and (after in ("=>", "{") or is_typed)
            if before in DECLARING or (before == "," and at(opener - 3).text == "import"):
                return True
            if before not in ("(", ",", "[", ":") or at(self.script.partner(opener) + 1).text in ("=>", "|", ">"):
                return False
            opener = self.script.opener(opener)
        return False

    def defines_member(self, name: str) -> bool:
        """Whether the file has a function, a field or a key of this name."""
        at = self.script.at
        occurrences = self.occurrences.get(name, [])[:MOST_OCCURRENCES]
        return any(at(index - 1).text not in (".", "?.") for index in occurrences)
