"""The keys of a call's arguments: its options, and the strings that choose among its behaviours."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.tokens import Script, Token
from ..members import owner_and_name
from ..uses import Keys, Stranger, Use

# `options_signal_parameter`, `signal_option` and `init_signal` all mean an option named `signal`.
FILLER = {"options", "option", "parameter", "param", "params", "init", "data", "context", "settings", "object", "key"}
MOST_VALUES = 200  # more are data, not options
BY_POSITION = {"value_parameter": 2, "submitter": 2, "force_parameter": 1}


def meaning(name: str) -> str:
    """The option or the string that the last part of a key names, or "" if it only groups others."""
    words = [word for word in name.split("_") if word not in FILLER]
    return words[-1] if len(words) == 1 or words[:1] in (["type"], ["types"], ["scheme"]) else "_".join(words)


def written_in(script: Script, opener: int) -> tuple[dict[str, Token], list[Token]]:
    """Every key and string among the arguments, and the keys of the objects that are arguments themselves."""
    words: dict[str, Token] = {}
    options: list[Token] = []
    pending = [(item, 0) for item in script.items(opener)]
    for item, depth in pending:
        first = script.at(item.start)
        if first.kind == "string" and len(item) == 1:
            words.setdefault(first.value.lower().rpartition("/")[2], first)
        elif first.text in ("{", "[") and script.partner(item.start) == item[-1] and len(pending) < MOST_VALUES:
            for inner in script.items(item.start):
                key = script.at(inner.start)
                if first.text == "{" and key.kind in ("name", "string"):
                    words.setdefault(key.value.lower(), key)
                    options += [] if depth or key.text == "async" else [key]
                    inner = inner[2:]
                pending += [(inner, depth + 1)] if inner else []
    return words, options


def argument_uses(keys: Keys, script: Script, key: str, opener: int) -> Iterator[Use]:
    owner, name = owner_and_name(key)
    allowed = keys.grammar.interface(owner).options(name)
    name = name.removesuffix("_static")
    if not allowed and not keys.children(key):
        return
    words, options = written_in(script, opener)
    count, offset = len(script.items(opener)), script.at(opener).offset
    matched = set()
    parents = [key]
    for parent in parents:
        for last, child in keys.children(parent).items():
            word = meaning(last)
            if word in words:
                matched.add(word)
                parents.append(child)
                yield from keys.use(child, f"{name}({words[word].value[:40]})", words[word].offset)
            elif not word and (options or (last == "options_parameter" and key.startswith("javascript") and count > 1)):
                parents.append(child)
                yield from keys.use(child, f"{name}({{…}})", offset) if last.startswith(("options", "object")) else ()
            elif count == BY_POSITION.get(last) and not options:
                yield from keys.use(child, f"{name}() with {count} arguments", offset)
    for option in options if allowed else ():
        if option.value not in allowed and option.value.lower() not in matched:
            yield Stranger("option", option.value, option.offset, f"{name}()").among(allowed)
