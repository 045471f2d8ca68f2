"""The keys of globals, of the members of a known type, and of members and events by their names alone."""

from __future__ import annotations

from collections.abc import Iterator

from .uses import Keys, Use

BUILTINS = "javascript.builtins."
PROMISE_METHODS = ("then", "catch", "finally")
ITERABLES = ("Array", "Map", "Set")
# Web IDL doesn't describe the language's own objects.
BUILTIN_PARENTS = {"Generator": "Iterator"}
BUILTIN_RESULTS = {
    **dict.fromkeys(("Object.keys", "Object.values", "Object.entries", "Array.from", "Array.of"), "Array"),
    **dict.fromkeys(("String.split", "Iterator.toArray"), "Array"),
    **{f"Array.{name}": "Array" for name in ("map", "filter", "slice", "concat", "flat", "toSorted", "toReversed")},
    **{f"{type_}.{name}": "Iterator" for type_ in ITERABLES for name in ("keys", "values", "entries")},
    **{f"Iterator.{name}": "Iterator" for name in ("from", "map", "filter", "take", "drop", "flatMap")},
    "String.matchAll": "Iterator",
}
GIVE_BYTES = ("TextEncoder.encode", "Response.bytes", "Blob.bytes")
# Where several interfaces have a name, the everyday one is meant.
EVERYDAY = {"Array", "String", "Map", "Set", "Promise", "Uint8Array", "Date", "Response", "Blob", "Clipboard", "Window"}
EVERYDAY |= {"Node", "Element", "Document", "HTMLElement", "HTMLDialogElement", "HTMLInputElement", "HTMLVideoElement"}
EVERYDAY |= {"HTMLButtonElement", "HTMLMediaElement", "HTMLFormElement", "Selection", "PointerEvent", "Navigator"}


def type_key(keys: Keys, type_: str) -> str:
    return keys.first(f"{BUILTINS}{type_}", f"api.{type_}")


def lineage(keys: Keys, type_: str) -> Iterator[str]:
    """A type, then those that it inherits from."""
    while type_:
        yield type_
        if type_.endswith("Array") and type_ not in ("Array", "TypedArray") and keys.entry(BUILTINS + type_):
            type_ = "TypedArray"
        elif type_.endswith("Error") and type_ != "Error" and keys.entry(BUILTINS + type_):
            type_ = "Error"
        else:
            type_ = BUILTIN_PARENTS.get(type_) or keys.grammar.interface(type_).parent


def global_key(keys: Keys, name: str) -> str:
    return keys.first(f"{BUILTINS}{name}", f"api.{name}", f"api.Window.{name}")


def member_key(keys: Keys, type_: str, name: str, *, is_static: bool = False) -> str:
    if type_ == "Window" and (key := global_key(keys, name)):
        return key
    for owner in lineage(keys, "HTMLElement" if type_ == "Element" else type_):  # as nearly all elements are
        event = f"api.{owner}.{name[2:]}_event" if name.startswith("on") else ""
        plain, static = f"api.{owner}.{name}", f"api.{owner}.{name}_static"
        if key := keys.first(f"{BUILTINS}{owner}.{name}", *((static, plain) if is_static else (plain, static)), event):
            return key
    return f"{BUILTINS}Promise.{name}" if name in PROMISE_METHODS else ""  # a promise counts as what it resolves to


def owner_and_name(key: str) -> tuple[str, str]:
    """`api.fetch` is a member of Window, like `api.Window.open`."""
    owner, _, name = key.removeprefix(BUILTINS).removeprefix("api.").rpartition(".")
    return owner or "Window", name


def result_of(keys: Keys, key: str) -> str:
    """The type of a member's value, or of what calling it gives, or "" if that isn't known."""
    owner, name = owner_and_name(key)
    if key.startswith(BUILTINS):
        return BUILTIN_RESULTS.get(f"{owner}.{name}", "")
    return "Uint8Array" if f"{owner}.{name}" in GIVE_BYTES else keys.grammar.interface(owner).gives(name)


def is_everyday(key: str) -> bool:
    return owner_and_name(key)[0] in EVERYDAY


def most_likely(candidates: list[str]) -> list[str]:
    everyday = list(filter(is_everyday, candidates))
    return everyday or [key for key in candidates if not key.startswith(("api.SVG", "api.MathML"))] or candidates


def members_named(keys: Keys, name: str) -> list[str]:
    """The instance members of any type that are spelt exactly so."""
    if name.startswith("on") and name.islower() and (events := events_named(keys, name[2:])):
        return events
    named = (key for key in keys.named(name, ("api.", BUILTINS)) if key.endswith(f".{name}"))
    members = [key for key in named if key.count(".") == (2 if key.startswith("api.") else 3 + (".Intl." in key))]
    members = [key for key in members if not is_static_builtin(key) and not name[0].isupper()]
    likely = most_likely(members)
    # The window would be named as such, so `registration.pushManager` is no more its than another type's.
    return members if likely == [f"api.Window.{name}"] else likely


def is_static_builtin(key: str) -> bool:
    """The data marks the statics of Web APIs, but not those of the language."""
    owner, name = owner_and_name(key)
    if not key.startswith(BUILTINS):
        return False
    if owner in ("Promise", "Object"):
        return name not in (*PROMISE_METHODS, "hasOwnProperty", "toString", "valueOf")
    is_namespace = owner in ("Math", "JSON", "Reflect", "Atomics", "Intl", "Temporal", "Symbol", "Number")
    return (is_namespace and not name.startswith("to")) or name.startswith(("from", "groupBy", "isError", "escape"))


def events_named(keys: Keys, name: str) -> list[str]:
    return most_likely([key for key in keys.named(name, "api.") if key.endswith(f".{name}_event")])


def event_use(keys: Keys, name: str, offset: int, type_: str) -> Use | None:
    """An event that a type lacks may still bubble up to it, or be the project's own."""
    text = f"the {name} event"
    if key := keys.first(*(f"api.{owner}.{name}_event" for owner in lineage(keys, type_))):
        return keys.use(key, text, offset)[0]
    entries = keys.store.keys(events_named(keys, name))
    return Use(entries, text, offset, is_guess=True) if entries else None
