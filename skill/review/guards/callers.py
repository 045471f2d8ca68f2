"""A guard in another file: a helper uses the feature, and the code that calls it asks first."""

from __future__ import annotations

from collections.abc import Callable

from .scripts import ScriptGuards, Test

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File

MOST_FILES = 12  # a name that more files have is too common to follow
MOST_MENTIONS = 10


def is_guarded_by_caller(
    file: File, own: ScriptGuards, index: int, tests_in: Callable[[ScriptGuards], list[Test]]
) -> bool:
    """Whether another file calls a function that the token is in, under one of its `tests_in`."""
    for name in own.functions_around(index)[-2:]:
        if len(others := file.others_that_mention(name)) > MOST_FILES:
            continue
        for other in others:
            if not other.source.is_style and names_its_source(other, file):
                guards = guards_of(other, own)
                mentions = guards.scope.occurrences.get(name, [])[:MOST_MENTIONS]
                calls = [each for each in mentions if guards.script.at(each + 1).text == "("]
                if calls and any(guards.is_protected(call, tests_in(guards)) for call in calls):
                    return True
    return False


def names_its_source(caller: File, file: File) -> bool:
    """An import names the file, or for an index its folder. So a namesake in an unrelated file doesn't count."""
    *folders, name = file.real_path.replace("\\", "/").split("/")
    stem = name.partition(".")[0]
    return f"/{folders[-1] if stem == 'index' else stem}" in caller.text


def guards_of(file: File, own: ScriptGuards) -> ScriptGuards:
    key = f"guards of {file.real_path}"
    guards = file.shared.get(key)
    if not isinstance(guards, ScriptGuards):
        guards = file.shared[key] = ScriptGuards(own.mapper, file.source.script)
    return guards
