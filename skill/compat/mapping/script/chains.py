"""The keys of the APIs that a script uses. It follows each chain of members for as long as it knows the type."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.tokens import DOTS, Script
from .. import members
from ..uses import Keys, Stranger, Use
from .inference import Types
from .options import argument_uses
from .scope import Scope
from .strings import string_uses, style_uses

WINDOWS = ("window", "self", "globalThis")
OPERAND_KEYWORDS = ("new", "instanceof", "extends")
NOT_CALLS = {"if", "for", "while", "switch", "catch", "return", "function", "async", "await", "import", "super", "this"}
NOT_CALLS |= {"of", "in", "typeof", "yield", "void", "delete", "case", "else", "throw"}
# Every object or function has these, and the data lists them once.
UNIVERSAL = {"prototype", "constructor", "name", "length", "call", "apply", "bind", "toString", "hasOwnProperty"}
WRAPPERS = ("current", "value", "nativeElement")  # a framework's reference to an element
STYLE_TYPES = ("CSSStyleProperties", "CSSStyleDeclaration")
TELLING_WORDS = ("at", "union", "intersection", "difference", "flat", "popover", "inert")
# These may stand for any of their subtypes, which have more members.
BROAD = ("Node", "Element", "HTMLElement", "EventTarget", "Event", "Window", "Document", "AbstractRange")
NICKNAMES = {"el": "HTMLElement", "elem": "HTMLElement", "element": "HTMLElement", "img": "HTMLImageElement"}
NICKNAMES |= {"ctx": "CanvasRenderingContext2D", "str": "String", "arr": "Array", "iter": "Iterator"}


class ScriptMapper:
    """In a snippet, nothing is declared, so a variable's name is taken as a hint of its type: `dialog.close()`."""

    def __init__(self, keys: Keys, script: Script, *, is_snippet: bool = False) -> None:
        self.keys = keys
        self.script = script
        self.scope = Scope(script)
        self.types = Types(keys, script, self.scope)
        self.is_snippet = is_snippet
        self.hinted: set[int] = set()  # the variables whose types are guessed from their names

    def uses(self) -> Iterator[Use]:
        at = self.script.at
        for index, token in enumerate(self.script.tokens):
            if token.kind == "name" and token.text[0] != "#":
                found = self.member(index) if at(index - 1).text in DOTS else self.name(index)
                for use in found:
                    use.node = index
                    yield use

    def name(self, index: int) -> list[Use]:
        at, scope = self.script.at, self.scope
        token, before, after = at(index), at(index - 1).text, at(index + 1).text
        name = token.text
        if name[0].isupper() and before in (":", "<") and after != "." and after != "(":
            self.types.note_annotation(index)
        if self.types.note_variable(index):
            return self.stream_uses(self.types.variables[name], index, token.offset)
        is_call = after == "(" or (after == "<" and self.script.call_opener(index) >= 0)
        is_used = is_call or after in DOTS or before in OPERAND_KEYWORDS or len(self.script.tokens) == 1
        if not is_used or name in NOT_CALLS:
            return []
        key = "api.Window" if name in WINDOWS else members.global_key(self.keys, name)
        if not key or scope.declares(name) or self.is_definition(index):
            return self.stranger(index) if self.is_snippet and not scope.declares(name) else []
        if name in WINDOWS:
            self.types.note(index, "Window")
            return self.keys.use("javascript.builtins.globalThis" if name == "globalThis" else "", name, token.offset)
        return self.found(index, key, name)

    def is_definition(self, index: int) -> bool:
        """A method, or a method's type: `close() {`, `close(): void`."""
        at = self.script.at
        if at(index + 1).text != "(" or at(index - 1).text in OPERAND_KEYWORDS:
            return False
        after = at(self.script.partner(index + 1) + 1).text if self.script.partner(index + 1) >= 0 else ""
        return after == "{" or (after == ":" and at(index - 1).text not in ("?", "case"))

    def stranger(self, index: int) -> list[Use]:
        """In a snippet: a hint of a type, a prefixed name, a member without its object, or nothing of the web's."""
        token, keys = self.script.at(index), self.keys
        name = token.text
        if spelled := keys.spelled(name, "api."):
            return [Use(spelled[:1], name, token.offset)]
        if self.script.at(index + 1).text in DOTS and name[0].islower():
            named = [*keys.named(f"html{name}element", "api."), *keys.named(name, ("api.", members.BUILTINS))]
            types = [members.owner_and_name(key) for key in named]
            self.types.note(
                index, NICKNAMES.get(name) or next((n for o, n in types if o == "Window" and n[0].isupper()), "")
            )
            self.hinted.add(index)
            return []
        if index == 0 and name[0].islower() and (uses := self.guess(index)):
            return uses
        return [Stranger("name", name, token.offset)]

    def member(self, index: int) -> list[Use]:
        at, keys = self.script.at, self.keys
        name, offset = at(index).text, at(index).offset
        type_, is_class = self.types.receiver(index - 2)
        if name == "getContext" and at(index + 1).text == "(" and at(index + 2).value == "2d":
            self.types.note(self.script.partner(index + 1), "CanvasRenderingContext2D")
        is_style = type_.startswith(STYLE_TYPES) or (at(index - 2).text == "style" and at(index - 3).text in DOTS)
        if is_style and (uses := style_uses(keys, self.script, index)):
            return uses
        is_wrapper = name in WRAPPERS and type_.endswith("Element") and at(index + 1).text in (*DOTS, "!")
        if is_wrapper or (type_ and name == "prototype"):
            self.types.note(index, type_)
            return []
        if not type_ or (type_ == "Window" and name in WINDOWS):
            self.types.note(index, type_)
            return [] if type_ else self.guess(index)
        text = f"{at(index - 2).text}.{name}" if at(index - 2).kind == "name" else name
        if key := members.member_key(keys, type_, name, is_static=is_class):
            return self.found(index, key, text)
        if name.startswith(("webkit", "moz", "ms")) and (spelled := keys.spelled(name, "api.")):
            return [Use(spelled[:1], text, offset)]
        is_vague = type_ in BROAD or index - 2 in self.hinted
        if is_vague and name not in UNIVERSAL:
            uses = self.guess(index)
            if uses or not (self.is_snippet or type_ == "Document"):
                return uses
        if name in UNIVERSAL or name.isupper() or not members.type_key(keys, type_):
            return []  # the data leaves out constants
        children = keys.children(members.type_key(keys, type_)).values()
        known = [child.rpartition(".")[2].removesuffix("_static") for child in children]
        return [Stranger("static" if is_class else "member", name, offset, type_).among(known)]

    def guess(self, index: int) -> list[Use]:
        """A member of an object whose type isn't known. Unless it is what a snippet asks about, it must be telling."""
        token, call = self.script.at(index), self.script.call_opener(index)
        name, is_call = token.text, call >= 0
        uses = list(string_uses(self.keys, self.script, name, "", call)) if is_call else []
        if self.is_iterator_helper(index):
            return self.found(index, f"{members.BUILTINS}Iterator.{name}", name)
        is_asked = self.is_snippet and len(name) > 1 and (is_call or self.script.opener(index) < 0)
        if not is_asked and name.islower() and not name.startswith("on") and name not in TELLING_WORDS:
            return uses
        named = members.members_named(self.keys, name)
        candidates = named if is_asked or any(map(members.is_everyday, named)) else []
        if name.islower():  # a word as plain as `get` is far more often the old method than a new one
            old = [entry.id for entry in self.keys.store.keys(candidates) if entry.status.high_date]
            candidates = old or candidates
        if not candidates:
            return uses or ([Stranger("name", name, token.offset)] if self.is_snippet and is_call else [])
        if len(candidates) > 1:
            text = f"{name}()" if is_call else name
            return [Use(self.keys.store.keys(candidates), text, token.offset, is_guess=True), *uses]
        found = self.found(index, candidates[0], name, is_guess=True)
        for use in found:
            use.is_guess = use.is_guess or use.key.startswith(candidates[0]) or not use.entries
        return found

    def is_iterator_helper(self, index: int) -> bool:
        """As in `anything.values().map(…)`."""
        texts = [self.script.at(before).text for before in range(index - 5, index - 1)]
        is_after_iterator = texts[0] in DOTS and texts[1] in ("keys", "values", "entries") and texts[2:] == ["(", ")"]
        return is_after_iterator and bool(self.keys.entry(f"{members.BUILTINS}Iterator.{self.script.at(index).text}"))

    def found(self, index: int, key: str, text: str, *, is_guess: bool = False) -> list[Use]:
        script, keys = self.script, self.keys
        name, offset, call = script.at(index).text, script.at(index).offset, self.script.call_opener(index)
        is_class = (name[0].isupper() and not name.isupper()) or name in ("CSS", "JSON", "URL", "console")
        type_ = key.removeprefix(members.BUILTINS).removeprefix("api.") if is_class else members.result_of(keys, key)
        if name[0].isupper() and call < 0 and self.types.is_annotation(index):
            return []
        if is_class and call >= 0:
            key = keys.first(f"{key}.{name}", key)
        uses = keys.use(key, f"{text}()" if call >= 0 else text, offset)
        if call >= 0:
            uses += [*argument_uses(keys, script, key, call), *string_uses(keys, script, name, self.owner(index), call)]
        elif script.at(index + 1).text == "=" and script.at(index + 2).kind == "string":
            value = script.at(index + 2).value
            uses += keys.use(keys.children(key).get(value.lower(), ""), f'{name} = "{value[:40]}"', offset)
        end = script.partner(call) if call >= 0 else index
        uses += self.stream_uses(type_, end, offset)
        if end >= 0 and (self.is_snippet or not is_guess):
            self.types.note(end, type_, is_class=is_class and call < 0)
        return uses

    def stream_uses(self, type_: str, end: int, offset: int) -> list[Use]:
        if type_ != "ReadableStream" or not self.is_iterated(end + (self.script.at(end + 1).text == "!")):
            return []
        return self.keys.use("api.ReadableStream.@@asyncIterator", "for await over a stream", offset)

    def is_iterated(self, end: int) -> bool:
        """Whether the expression that ends here is what a `for await` goes through."""
        at, opener = self.script.at, self.script.opener(end)
        return (
            at(opener - 2).text == "for" and at(opener - 1).text == "await" and self.script.partner(opener) == end + 1
        )

    def owner(self, index: int) -> str:
        return self.types.receiver(index - 2)[0] if self.script.at(index - 1).text in DOTS else "Window"
