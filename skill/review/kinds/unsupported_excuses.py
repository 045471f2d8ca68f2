"""The reasons not to report a use that the target lacks, which come from the code around it."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property

from ...compat.browsers import version_key
from ...compat.harmless import is_harmless
from ...compat.mapping.uses import Use
from ...compat.store import Entry
from ...syntax.css.rules import Declaration, Rule
from ...syntax.elements import Element
from ...syntax.patterns import lazy
from ...syntax.tokens import DOTS
from ..guards.callers import is_guarded_by_caller
from ..guards.scripts import ScriptGuards, Test
from ..guards.styles import StyleGuards
from ..traps.project import is_a_library
from .idle import aligns_between_insets, is_idle, is_refinement
from .server_code import is_server_component, runs_on_a_server
from .uses import mapper_of, project_assigns, project_defines, project_matches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File

# Libraries have methods of these names too, so a guess needs the platform's own type in the file.
SHARED_NAMES = {
    **dict.fromkeys(("union", "intersection", "difference", "symmetricDifference"), "Set"),
    **dict.fromkeys(("toHex", "toBase64"), "Uint8Array"),
    **dict.fromkeys(("getHTML", "setHTML", "moveBefore", "popover", "inert"), "document"),
}
OWN_RECEIVERS = ("this", "_", "$", "z", "R")  # the file's own class, Lodash, jQuery, Zod and Ramda
TAILWIND_LAYERS = ("base", "components", "utilities")
OLDER_IN_A_GRID = ("css.properties.align-self.start", "css.properties.align-self.end")
TAILWIND_FUNCTIONS = ("--spacing()", "--alpha()", "--theme()", "--value()", "--modifier()", "--default()")
EDITOR = lazy(r"(?i)editor|quill")  # rich-text editors have a getHTML() of their own
COLLECTION = lazy(r"(?:Map|Set|Params|Headers|FormData|querySelectorAll)\b")
QUESTION = lazy(r"""['"] in (?:HTML|window|document|Element)|CSS\??\.supports\(""")


class Excuses:
    def __init__(self, file: File) -> None:
        self.file = file
        self.mapper = mapper_of(file)
        self.styles = StyleGuards(self.mapper, file.source)
        self.related: dict[str, list[Test]] = {}

    @cached_property
    def scripts(self) -> ScriptGuards:
        return ScriptGuards(self.mapper, self.file.source.script)

    @cached_property
    def is_server_code(self) -> bool:
        return runs_on_a_server(self.file)

    def reason(self, use: Use, gaps: dict[str, str]) -> str:
        if self.is_server_code:
            return "server code"
        if isinstance(use.node, int):
            return self.in_script(use, use.node)
        if isinstance(use.node, (Rule, Declaration)) and (reason := self.in_style(use, use.node, gaps)):
            return reason
        return "guarded" if self.project_tests(use.entries[0]) else ""

    def speaks_of(self, tested: Entry, entry: Entry) -> bool:
        """Whether a test for one is a test for the other. A test that every browser passes is none."""
        is_akin = set(tested.features) & set(entry.features) or f"{entry.id}.".startswith(f"{tested.id}.")
        return bool(is_akin and self.file.target.gaps(tested.status))

    def covers(self, tested: Entry, entry: Entry) -> bool:
        """Whether every browser that passes a test for one has the other."""
        gaps = self.file.target.gaps(entry.status)
        pairs = ((tested.status.first_version(browser), first) for browser, first in gaps.items())
        return all(not asked or (first and version_key(asked) >= version_key(first)) for asked, first in pairs)

    def in_style(self, use: Use, node: Rule | Declaration, gaps: dict[str, str]) -> str:
        entry, styles = use.entries[0], self.styles
        rule = node.parent if isinstance(node, Declaration) else node
        if any(self.speaks_of(tested, entry) for tested in styles.tested):
            return "guarded"
        for asked in styles.questions_around(rule):
            if not asked.entries or any(self.covers(tested, entry) for tested in asked.entries):
                return "guarded"
        if use.text in TAILWIND_FUNCTIONS and not self.file.project_mentions(f"@function {use.text[:-1]}"):
            return "lowered"
        if rule.at == "layer" and rule.prelude in TAILWIND_LAYERS and self.file.project.uses_tailwind:
            return "lowered"  # or Tailwind's own output needs layers anyway
        if self.gets_prefixes and self.prefixes_fill(entry, gaps):
            return "lowered"
        if entry.id.startswith("css.selectors.host-context") and self.is_emulated:
            return "lowered"
        if any(selector.startswith("_:") for selector in rule.selectors):
            return "written for one engine"  # no element is named _, so it is there to make the others drop the rule
        if any(map(is_refinement, (rule, *rule.ancestors()))):
            return "harmless"
        if not isinstance(node, Declaration):
            return ""
        if self.is_worked_out_by_the_build(entry, node):
            return "lowered"
        if entry.id in OLDER_IN_A_GRID:
            return "partial"  # the item doesn't say whether it is in a flex box
        if entry.id.endswith("-self.context_position_absolute") and not aligns_between_insets(node):
            return "harmless"
        if is_idle(node) or is_harmless(f"{entry.id}.{node.value.lower()}"):
            return "harmless"
        if entry.id.startswith("css.types.env.") and f"env({use.text}," in node.code.replace(" ", ""):
            return "fallback declaration"
        if styles.has_twin(node):
            return "fallback declaration"
        is_value = use.offset > node.offset
        return "fallback declaration" if is_value and styles.has_fallback_value(node) else ""

    @cached_property
    def is_emulated(self) -> bool:
        """Angular turns `:host-context()` into plain selectors, unless a component asks for a real shadow tree."""
        return self.file.project.framework == "angular" and "ShadowDom" not in self.file.text

    def is_worked_out_by_the_build(self, entry: Entry, node: Declaration) -> bool:
        """A build can turn `oklch(70% 0.1 200)` into an older colour, but not one with a variable in it."""
        is_static = not any(word in node.code.lower() for word in ("var(", "env(", "currentcolor"))
        is_built = node.parent.origin == "sheet" and self.file.source.dialect != "html"
        return is_static and is_built and self.file.project.build.works_out(entry.id, node.name)

    @cached_property
    def gets_prefixes(self) -> bool:
        """A library's Sass, Less and components go through a build that we can't see, and most builds add prefixes."""
        is_compiled = self.file.source.dialect not in ("css", "html") or ".module." in self.file.path
        return self.file.project.adds_prefixes or (
            is_compiled and not self.file.source.is_script and is_a_library(self.file)
        )

    def prefixes_fill(self, entry: Entry, gaps: dict[str, str]) -> bool:
        store, lacking = self.file.store, set(gaps)
        if entry.id.startswith("css.properties.text-decoration.includes_"):
            return True  # WebKit has long taken the whole shorthand under its prefix
        for name in store.spellings(entry.id):
            if name.startswith("-") and (spelled := store.spelled(entry.id, name)):
                lacking &= set(self.file.target.gaps(spelled.status))
        return not lacking

    def in_script(self, use: Use, index: int) -> str:
        entry, scripts, at = use.entries[0], self.scripts, self.file.source.script.at
        name = at(index).text
        if self.is_compiled_away(use):
            return "lowered"
        if entry.id.startswith("javascript.") and is_server_component(self.file):
            return "server code"
        if not entry.id.startswith(("api.", "javascript.builtins.", "css.", "html.")) or at(index).kind == "regex":
            return ""  # no test can guard syntax
        if at(index + 1).text == "=" and at(index + 2).text in ("''", '""', "null"):
            return "harmless"
        if at(index + 1).text == "=" and at(index + 2).text in ("(", "function", "async") and not name.startswith("on"):
            return "polyfilled"
        if (use.is_guess and self.is_own(index)) or self.is_prop(index):
            return "the project's own"
        if use.is_guess and entry.id.startswith("javascript.") and at(index + 1).text == "=":
            return "the project's own"
        if ".Iterator." in entry.id and at(index - 4).text == "keys" and self.keys_may_give_an_array():
            return "the project's own"
        is_read = at(index - 1).text in DOTS and at(index + 1).text not in ("(", ".", "[", "=", "!")
        is_named = entry.id.removesuffix("_static").endswith(f".{name}")
        if (
            (is_named or entry.id.startswith("css."))
            and use.offset == at(index).offset
            and (is_read or scripts.is_tested(index))
        ):
            return "guarded"  # a member that is missing only reads as undefined
        if entry.id not in self.related:
            self.related[entry.id] = self.tests_for(scripts, entry, name)
        if scripts.is_protected(index, self.related[entry.id]) or self.is_under_newer_test(index, entry):
            return "guarded"
        if entry.id.startswith(("api.", "javascript.builtins.Intl.")) and scripts.is_tried(index):
            return "guarded"
        if entry.id.startswith(("css.", "html.")) or entry.id.endswith("_event"):  # these throw nothing where missing
            is_asked = self.related[entry.id] or any(self.speaks_of(each, entry) for each in self.styles.tested)
            return "guarded" if is_asked else ""
        if is_guarded_by_caller(self.file, scripts, index, lambda caller: self.tests_for(caller, entry, name)):
            return "guarded"
        if not is_named or at(index + 1).text == "=":
            return ""
        is_supplied = project_defines(self.file, name) if use.is_guess else project_assigns(self.file, name)
        return "polyfilled" if is_supplied else ""

    def keys_may_give_an_array(self) -> bool:
        """Outside the platform, they usually do."""
        return not COLLECTION.search(self.file.text) or project_matches(self.file, "keys(", r"\n\s{1,9}keys\(\)\s?[:{]")

    def tests_for(self, scripts: ScriptGuards, entry: Entry, name: str) -> list[Test]:
        tests = (test for test in scripts.tests if any(self.speaks_of(each, entry) for each in test.entries))
        return [*tests, *scripts.flags(name)]

    def is_under_newer_test(self, index: int, entry: Entry) -> bool:
        key = f"covers {entry.id}"
        if key not in self.related:
            self.related[key] = [
                test for test in self.scripts.tests if all(self.covers(each, entry) for each in test.entries)
            ]
        return any(index in span for test in self.related[key][:8] for span in self.scripts.branches(test.index))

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
        is_library = is_class or is_editor or receiver.text in OWN_RECEIVERS
        return is_library or lacks_type or self.scripts.scope.defines_member(name)

    def uses_global(self, name: str) -> bool:
        """Not if the file imports its own, as users of Immutable do with `Set`."""
        return name.lower() in self.file.source.words and not self.scripts.scope.declares(name)

    def project_tests(self, entry: Entry) -> bool:
        """Markup and styles are often guarded from a script in another file, which loads a polyfill."""
        if any(self.speaks_of(each, entry) for each in self.tested_here):
            return True
        key = f"tested {self.file.package_root or self.file.real_path}"
        if key not in self.file.shared:
            others = (
                each for each in self.file.project_files() if not each.source.is_style and QUESTION.search(each.text)
            )
            tests = (test for each in others for test in ScriptGuards(self.mapper, each.source.script).tests)
            self.file.shared[key] = list({each.id: each for test in tests for each in test.entries}.values())
        tested = self.file.shared[key]
        return isinstance(tested, list) and any(self.speaks_of(each, entry) for each in tested)

    @cached_property
    def tested_here(self) -> list[Entry]:
        tests = [] if self.file.source.is_style else self.scripts.tests
        return [*{each.id: each for test in tests for each in test.entries}.values(), *self.styles.tested]
