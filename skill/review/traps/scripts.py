"""Find calls, objects and functions among a script's tokens."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ...syntax.tokens import Script

LONGEST_PIECE = 20_000  # characters; nested pieces would otherwise be read over and over
DEEPEST = 32
STATEMENTS_WITH_HEADS = ("if", "for", "while", "switch", "catch", "await")  # `await` is of `for await (…)`


@lru_cache(maxsize=4)
def name_index(script: Script) -> dict[str, list[int]]:
    index: dict[str, list[int]] = {}
    for position, token in enumerate(script.tokens):
        if token.kind == "name":
            index.setdefault(token.text, []).append(position)
    return index


def positions(script: Script, *names: str) -> list[int]:
    """The indices of the tokens with these names."""
    index = name_index(script)
    return index.get(names[0], []) if len(names) == 1 else [at for name in names for at in index.get(name, ())]


def calls_of(script: Script, *names: str) -> Iterator[tuple[int, list[range]]]:
    """Each call of a function or method with one of these names: the name's index, and the arguments."""
    for position in positions(script, *names):
        if script.at(position + 1).text == "(" and script.partner(position + 1) > 0:
            yield position, script.items(position + 1)


def receiver(script: Script, position: int) -> str:
    """The token before the dot: `b` for the `c` of `a.b.c`. It is "" for a name that isn't a member."""
    if script.at(position - 1).text not in (".", "?."):
        return ""
    return script.at(position - (3 if script.at(position - 2).text == "!" else 2)).text


def text_of(script: Script, tokens: range) -> str:
    if not tokens:
        return ""
    start = script.at(tokens.start).offset
    return script.text[start : min(script.at(tokens[-1]).end, start + LONGEST_PIECE)]


def string_in(script: Script, tokens: range) -> str | None:
    """The value, if the tokens are one string."""
    token = script.at(tokens.start)
    return token.value if len(tokens) == 1 and token.kind == "string" else None


def properties(script: Script, tokens: range) -> dict[str, range]:
    """If the tokens are an object, its values by key in lower case. A spread is under "..."."""
    if not tokens or script.at(tokens.start).text != "{":
        return {}
    return {script.at(item.start).value.lower(): item[2:] or item for item in script.items(tokens.start)}


def block_of(script: Script, position: int) -> int:
    """The `{` around a token, or -1."""
    for _ in range(DEEPEST):
        position = script.opener(position)
        if position < 0 or script.at(position).text == "{":
            return position
    return -1


def rest_of_block(script: Script, position: int) -> range:
    block = block_of(script, position)
    return range(position, script.partner(block) if block >= 0 else len(script.tokens))


def is_statement_block(script: Script, brace: int) -> bool:
    """Whether a `{` belongs to an `if`, a loop or the like, and not to a function, a class or an object."""
    before = script.at(brace - 1).text
    if before == ")":
        return script.at(script.partner(brace - 1) - 1).text in STATEMENTS_WITH_HEADS
    return before in ("else", "try", "catch", "finally", "do")


def function_around(script: Script, position: int) -> int:
    """The `{` of the function that a token is in, or -1."""
    for _ in range(DEEPEST):
        position = block_of(script, position)
        if position < 0 or not is_statement_block(script, position):
            return position
    return -1


def chain_end(script: Script, position: int) -> int:
    """The index after the chain that starts at a name, such as `a.b(c)[0]`."""
    position += 1
    for _ in range(DEEPEST):
        text = script.at(position).text
        if text in (".", "?."):
            position += 1 if script.at(position + 1).text == "(" else 2
        elif text in ("(", "[") and script.partner(position) > 0:
            position = script.partner(position) + 1
        else:
            break
    return position


def variable_for(script: Script, position: int) -> str:
    """The constant that is declared with the value starting here: `a` in `const a = await …`. Otherwise ""."""
    position -= script.at(position - 1).text == "await"
    is_declared = script.at(position - 1).text == "=" and script.at(position - 3).text in ("const", "let", "var")
    return script.at(position - 2).text if is_declared else ""


def uses_after(script: Script, name: str, position: int) -> Iterator[int]:
    """Where a variable that was set at `position` is read, up to where its name may come to mean something else."""
    for use in rest_of_block(script, position)[:2000] if name else ():
        if script.at(use).text == name and not receiver(script, use):
            around = script.opener(use)
            after_brackets = script.at(script.partner(around) + 1).text if script.at(around).text == "(" else ""
            is_parameter = after_brackets in ("=>", "{") and script.at(around - 1).text not in ("if", "while")
            if is_parameter or script.at(use + 1).text in ("=", "=>"):
                return
            yield use


def handler_text(script: Script, expression: str) -> str:
    """The code of a handler: the expression itself, or the function that it names. "" if that is somewhere else."""
    expression = expression.strip()
    if "=>" in expression or expression.startswith(("function", "async")):
        return expression
    uses = positions(script, expression)[:100]
    definitions = [use for use in uses if script.at(use - 1).text in ("function", "const", "let")]
    if len(definitions) != 1:
        return ""
    name = definitions[0]
    if script.at(name - 1).text == "function":
        after = script.partner(name + 1)
        body = next((at for at in range(after, after + DEEPEST) if script.at(at).text == "{"), -1)
    else:
        head = [script.at(at).text for at in range(name, name + DEEPEST)]
        if "=>" not in head or {";", "const", "return"} & set(head[: head.index("=>")]):
            return ""
        body = name + head.index("=>") + 1
    end = script.partner(body) + 1 if script.at(body).text == "{" else chain_end(script, body)
    return text_of(script, range(name, end)) if body > 0 else ""
