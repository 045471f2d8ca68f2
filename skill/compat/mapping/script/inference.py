"""The types of a script's expressions and variables, as far as its literals, annotations and known APIs tell."""

from __future__ import annotations

from ....syntax.tokens import DOTS, Script
from .. import members
from ..uses import Keys
from .scope import Scope

BEFORE_A_TYPE = (":", "<", "|", "&", "as", "satisfies", "implements", "keyof")
REFERENCES = ("useRef", "ref", "shallowRef", "useTemplateRef", "$state")
GLOBAL_TYPES = {"window": "Window", "globalThis": "Window", "navigator": "Navigator", "document": "Document"}


class Types:
    """It learns in file order. A variable keeps its type until its name is declared again."""

    def __init__(self, keys: Keys, script: Script, scope: Scope) -> None:
        self.keys = keys
        self.script = script
        self.scope = scope
        self.variables: dict[str, str] = {}
        self.results: dict[int, tuple[str, bool]] = {}  # by an expression's last token: its type, and if it is a class

    def note_variable(self, index: int) -> bool:
        """Record the type of the name at `index`, and say whether it is a variable that has one."""
        name = self.script.at(index).text
        if name in self.variables and self.scope.is_binding(index):
            del self.variables[name]
        self.note(index, self.variables.get(name, ""))
        return name in self.variables

    def note_annotation(self, index: int) -> None:
        """`dialog: HTMLDialogElement`, and `dialog = useRef<HTMLDialogElement>(…)`."""
        at = self.script.at
        name = at(index).text
        is_reference = at(index - 1).text == "<" and at(index - 3).text == "=" and at(index - 2).text in REFERENCES
        variable = at(index - 4) if is_reference else at(index - 2 - (at(index - 2).text in ("?", "!")))
        if (is_reference or at(index - 1).text == ":") and variable.kind == "name" and at(index + 1).text != "[":
            known = members.type_key(self.keys, name) and not self.scope.declares(name)
            self.variables[variable.text] = name if known and name != "Object" else ""

    def note(self, index: int, type_: str, *, is_class: bool = False) -> None:
        """Record an expression's type, and pass it to the variable that the expression is assigned to."""
        if not type_:
            return
        script = self.script
        self.results[index] = (type_, is_class)
        if is_class or script.at(index + 1).text in (*DOTS, "(", "[", "?", "&&", "==", "===", "!==", "=", "in"):
            return
        start = script.chain_start(index)
        start -= script.at(start - 1).text == "new"
        start -= script.at(start - 1).text == "await"
        if script.at(start - 1).text == "=" and script.at(start - 3).text in ("const", "let", "var"):
            self.variables[script.at(start - 2).text] = type_

    def receiver(self, index: int) -> tuple[str, bool]:
        """The type of the expression that ends at `index`."""
        script = self.script
        index -= script.at(index).text == "!"
        token = script.at(index)
        if index in self.results:
            return self.results[index]
        opener = script.partner(index)
        before = script.at(opener - 1)
        is_bare = before.text in ("return", "await", "of") or (before.kind != "name" and before.text not in (")", "]"))
        if token.text == ")" and is_bare:
            return (cast, False) if (cast := self.cast_global(opener)) else self.results.get(index - 1, ("", False))
        literals = {"string": "String", "regex": "RegExp"}
        return "Array" if token.text == "]" and is_bare else literals.get(token.kind, ""), False

    def cast_global(self, opener: int) -> str:
        """`(navigator as any)` is how TypeScript reaches what its own library lacks."""
        name = self.script.at(opener + 1).text
        is_cast = name in GLOBAL_TYPES and self.script.at(opener + 2).text == "as"
        return GLOBAL_TYPES[name] if is_cast and not self.scope.declares(name) else ""

    def is_annotation(self, index: int) -> bool:
        """As in `date: Temporal.PlainDate`, where no call or member of a value follows."""
        script = self.script
        if script.at(script.chain_start(index) - 1).text not in BEFORE_A_TYPE:
            return False
        while script.at(index + 1).text == "." and script.at(index + 2).text[:1].isupper():
            index += 2
        return script.at(index + 1).text not in (*DOTS, "(")
