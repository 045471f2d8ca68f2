"""The reasons not to report a use in script."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property
from itertools import islice

from ....compat.mapping.uses import Use
from ....compat.store import Entry
from ....syntax.elements import Element
from ....syntax.patterns import lazy
from ....syntax.tokens import DOTS
from ...context import File
from ...guards.scripts import ScriptGuards, Test
from ...traps.project import is_a_library
from ..server_code import has_a_server, is_server_component
from ..uses import project_defines, project_matches, project_polyfills
from .file_guards import FileGuards

# Libraries have methods of these names too, so a guess needs the platform's own type in the file.
SHARED_NAMES = {
    **dict.fromkeys(("union", "intersection", "difference", "symmetricDifference"), "Set"),
    **dict.fromkeys(("toHex", "toBase64"), "Uint8Array"),
    **dict.fromkeys(("getHTML", "setHTML", "moveBefore", "popover", "inert"), "document"),
}
OWN_RECEIVERS = ("this", "_", "$", "z", "R")  # the file's own class, Lodash, jQuery, Zod and Ramda
EDITOR = lazy(r"(?i)editor|quill")  # rich-text editors have a getHTML() of their own
IN_A_SERVICE_WORKER = lazy(r"""addEventListener\(['"](?:install|activate|fetch)['"]""")
COLLECTION = lazy(r"(?:Map|Set|Params|Headers|FormData|querySelectorAll)\b")
LARGE_BUILT_INS = ("javascript.builtins.Intl", "javascript.builtins.Temporal")
STARTED_BY = {"cancelIdleCallback": "requestIdleCallback", "exitPictureInPicture": "requestPictureInPicture"}
DOUBTS_SIZE = lazy(r"""typeof [\w$.]{0,80}\.size\b|['"]size['"] in |\.size (?:\?\?|[!=]==? undefined)""")
MOST_FILES = 12  # a name that more files have is too common to follow
MOST_MENTIONS = 10


def is_named(use: Use, name: str) -> bool:
    """Whether the key is the name's own, and not that of an option or an argument."""
    return use.key.removesuffix("_static").endswith(f".{name}")


def throws_nothing(use: Use) -> bool:
    """Where it is missing, so a test anywhere in the file shows that there is a plan."""
    return use.key.startswith(("css.", "html.")) or use.key.endswith("_event")


def is_guarded_by_caller(
    file: File, own: ScriptGuards, index: int, tests_in: Callable[[ScriptGuards], list[Test]]
) -> bool:
    """Whether another file calls a function that the token is in, under one of its `tests_in`."""
    for name in own.functions_around(index)[-2:]:
        if len(others := list(file.others_that_mention(name))) > MOST_FILES:
            continue
        for other in others:
            if not other.source.is_style and names_its_source(other, file):
                guards = guards_of(other, own)
                mentions = guards.scope.occurrences.get(name, [])[:MOST_MENTIONS]
                calls = [each for each in mentions if guards.script.at(each + 1).text == "("]
                tests = tests_in(guards) if calls else []
                if any(guards.is_protected(call, tests) for call in calls):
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


class ScriptExcuses(FileGuards):
    def in_script(self, use: Use, index: int) -> str:
        if reason := self.never_runs_there(use):
            return reason
        is_syntax = not use.key.startswith(("api.", "javascript.builtins.", "css.", "html."))
        if is_syntax or self.file.source.script.at(index).kind == "regex":
            return ""  # no test can guard it
        if reason := self.needs_no_guard(use, index):
            return reason
        if self.is_guarded(use, index):
            return "guarded"
        return "polyfilled" if self.is_supplied(use, index) else ""

    def never_runs_there(self, use: Use) -> str:
        if self.is_compiled_away(use):
            return "lowered"
        if "service-workers" in use.entries[0].features and self.is_a_service_worker:
            return "guarded"  # a browser without them never runs this file
        if use.key == "api.Response.json_static" and has_a_server(self.file) and "self" not in self.file.source.words:
            return "server code"  # in a browser, only a service worker makes replies
        return "server code" if use.key.startswith("javascript.") and is_server_component(self.file) else ""

    @cached_property
    def is_a_service_worker(self) -> bool:
        return bool(IN_A_SERVICE_WORKER.search(self.file.text))

    def needs_no_guard(self, use: Use, index: int) -> str:
        at = self.file.source.script.at
        name, is_assigned = at(index).text, at(index + 1).text == "="
        if is_assigned and at(index + 2).text in ("''", '""', "null"):
            return "harmless"
        if is_assigned and at(index + 2).text in ("(", "function", "async") and not name.startswith("on"):
            return "polyfilled"
        if (use.is_guess and self.is_own(index)) or self.is_prop(index):
            return "the project's own"
        if use.is_guess and use.key.startswith("javascript.") and is_assigned:
            return "the project's own"
        if ".Iterator." in use.key and at(index - 4).text == "keys" and self.keys_may_give_an_array:
            return "the project's own"
        return "part of another" if STARTED_BY.get(name, "") in self.scripts.scope.occurrences else ""

    def is_guarded(self, use: Use, index: int) -> bool:
        entry, scripts, token = use.entries[0], self.scripts, self.file.source.script.at(index)
        name = token.text
        is_bare = is_named(use, name) and scripts.is_bare_global(index)
        if (is_named(use, name) or entry.id.startswith("css.")) and use.offset == token.offset and not is_bare:
            if name == "size":  # where a count is missing, `if (params.size)` takes the wrong branch
                return self.allows_for_no_size
            if scripts.is_tested(index) or scripts.is_only_read(index):
                return True  # a member that is missing only reads as undefined
        if entry.id not in self.related:
            self.related[entry.id] = self.tests_for(scripts, entry, name)
        too_late = index + 2 if is_bare else -1  # in `scheduler?.yield`, the name throws before the test
        if scripts.is_protected(index, [test for test in self.related[entry.id] if test.index != too_late]):
            return True
        newer = (test for test in self.newer_tests(entry) if test.index != too_late)
        if any(index in span for test in newer for span in scripts.branches(test.index)):
            return True
        if entry.id.startswith(("api.", "javascript.builtins.Intl.")) and scripts.is_tried(index):
            return True
        if throws_nothing(use):
            return bool(self.related[entry.id]) or any(self.speaks_of(each, entry) for each in self.styles.tested)
        if is_guarded_by_caller(self.file, scripts, index, lambda caller: self.tests_for(caller, entry, name)):
            return True
        return scripts.is_protected(index, self.imported_answers(name, entry))

    def is_supplied(self, use: Use, index: int) -> bool:
        at = self.file.source.script.at
        name = at(index).text
        if throws_nothing(use) or not is_named(use, name) or at(index + 1).text == "=":
            return False
        may_be_own = use.is_guess and not self.scripts.is_wrapped(index)
        return project_defines(self.file, name) if may_be_own else project_polyfills(self.file, name)

    @cached_property
    def allows_for_no_size(self) -> bool:
        return bool(DOUBTS_SIZE.search(self.file.text))

    @cached_property
    def keys_may_give_an_array(self) -> bool:
        """Outside the platform, they usually do."""
        return not COLLECTION.search(self.file.text) or project_matches(self.file, "keys(", r"\n\s{1,9}keys\(\)\s?[:{]")

    def tests_for(self, scripts: ScriptGuards, entry: Entry, name: str) -> list[Test]:
        tests = (test for test in scripts.tests if any(self.speaks_of(each, entry) for each in test.entries))
        # Nobody keeps an `isSupported` for a small helper such as `Object.groupBy()`.
        is_helper = entry.id.startswith("javascript.") and not entry.id.startswith(LARGE_BUILT_INS)
        return [*tests, *scripts.flags(name, only_by_name=is_helper)]

    def imported_answers(self, name: str, entry: Entry) -> list[Test]:
        """Conditions on what another file exports with a test in it: `if (features.sharing)`."""
        key = f"imported {entry.id}"
        if key not in self.related:
            others = list(self.file.others_that_mention(name))[:MOST_FILES]
            sources = (guards_of(each, self.scripts) for each in others if names_its_source(self.file, each))
            exported = {
                guards.exported_around(test.index)
                for guards in sources
                for test in guards.tests
                if any(self.speaks_of(each, entry) for each in test.entries)
            }
            self.related[key] = self.scripts.conditions_on(sorted(exported))
        return self.related[key]

    def newer_tests(self, entry: Entry) -> list[Test]:
        """Those that only a browser with this feature passes."""
        key = f"covers {entry.id}"
        if key not in self.related:
            tests = (test for test in self.scripts.tests if all(self.covers(each, entry) for each in test.entries))
            self.related[key] = list(islice(tests, 8))
        return self.related[key]

    def is_compiled_away(self, use: Use) -> bool:
        """A component's `await` ends up in a function, and Astro's front matter runs on the server."""
        source = self.file.source
        if source.dialect == "astro" and not any(
            each.name == "script" and each.offset < use.offset < each.end for each in self.script_elements
        ):
            return True
        is_module_syntax = "import_attributes" in use.key or (
            use.key == "api.Worker.Worker.options_type_parameter" and "import.meta.url" in self.file.text
        )
        is_bundled = is_module_syntax and (self.file.project.adds_prefixes or is_a_library(self.file))
        return is_bundled or (use.key.endswith("await.top_level") and source.dialect in ("vue", "svelte"))

    @cached_property
    def script_elements(self) -> list[Element]:
        return [element for element in self.file.source.elements if element.name == "script"][:20]

    def is_prop(self, index: int) -> bool:
        """A component's `navigation` or `restore()` is in scope in its template, though no script declares it."""
        at = self.file.source.script.at
        name = at(index).text
        if self.file.source.is_script or not name[:1].islower() or at(index - 1).text in DOTS:
            return False
        bindings = self.file.source.markup.bindings
        nearest = bisect_right(bindings, (at(index).offset, len(self.file.text))) - 1
        return nearest >= 0 and at(index).offset < bindings[nearest][1] and at(index + 1).text in (*DOTS, "(")

    def is_own(self, index: int) -> bool:
        """For a member that was found by its name alone."""
        at = self.file.source.script.at
        name, receiver = at(index).text, at(index - 2)
        if name == "addEventListener":
            return project_matches(self.file, "Event", rf"Event(?:<.{{0,80}}>)?\(\s*{re.escape(at(index + 2).text)}")
        is_class = receiver.kind == "name" and receiver.text[0].isupper() and not receiver.text.isupper()
        lacks_type = name in SHARED_NAMES and not self.uses_global(SHARED_NAMES[name])
        chain = self.file.text[at(self.file.source.script.chain_start(index)).offset : at(index).offset]
        is_editor = name in SHARED_NAMES and bool(EDITOR.search(chain))
        is_plugin = name in ("popover", "inert") and at(index + 1).text == "("  # the platform's aren't methods
        is_library = is_plugin or is_class or is_editor or receiver.text in OWN_RECEIVERS
        is_defined = self.scripts.scope.defines_member(name) and not self.scripts.is_wrapped(index)
        return is_library or lacks_type or is_defined

    def uses_global(self, name: str) -> bool:
        """Not if the file imports its own, as users of Immutable do with `Set`."""
        return name.lower() in self.file.source.words and not self.scripts.scope.declares(name)
