"""The reason for any one use, in CSS, script or markup."""

from __future__ import annotations

from functools import cached_property

from ....compat.mapping.uses import Use
from ....compat.store import Entry
from ....syntax.css.rules import Declaration, Rule
from ....syntax.elements import Element
from ....syntax.patterns import lazy
from ...guards.scripts import ScriptGuards
from ..server_code import runs_on_a_server
from .scripts import ScriptExcuses
from .styles import StyleExcuses

CLICK_HANDLERS = ("onclick", "onmousedown", "onpointerdown")
QUESTION = lazy(r"""['"] in (?:HTML|window|document|Element)|CSS\??\.supports\(""")


class Excuses(StyleExcuses, ScriptExcuses):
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
        if isinstance(use.node, Element) and ".closedby" in use.key and any(map(use.node.get, CLICK_HANDLERS)):
            return "guarded"  # a click handler on a dialog is the usual fallback
        return "guarded" if self.project_tests(use.entries[0]) else ""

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
