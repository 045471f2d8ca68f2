"""The guards of a script: its feature tests, and how far each one reaches."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from ...compat.mapping.mapper import Mapper
from ...compat.mapping.script.scope import Scope
from ...compat.store import Entry
from ...syntax.css.objects import css_name
from ...syntax.patterns import lazy
from ...syntax.tokens import DOTS, Script
from .flags import is_about, may_be_a_flag, says_supported
from .styles import asked_in

TEST_FOLLOWS = {"?.", "&&", "||", "??", "?", "??=", "||=", "==", "===", "!=", "!=="}
DECLARING = ("const", "let", "var", "return", "export")
STATE_SETTER = lazy(r"set(?!Timeout|Interval)[A-Z]")
SETS_A_FLAG = lazy(r"\) (?:\{ )?(?:set[A-Z]\w{0,60} \(|[\w$ .]{1,60} =) (?:true|false)\b")
GLOBALS = ("window", "self", "globalThis", "navigator", "document", "prototype", "CSS", "performance", "screen")
HIDES_CONTROLS = {"hidden", "disabled", "remove"}  # a test that takes a button away protects its handler
PROTECTS_THE_REST = {"return", "throw", "continue", "break", "import", "??=", "||="}
MOST_TESTS = 200  # of each sort in a file, which keeps the time linear
LONGEST_STATEMENT = 300  # tokens, outside its brackets
SHORT_IF = 30  # tokens
SHORT_TRY = 120  # tokens: a longer `try` is there for other failures


class Test:
    """A question about `name`, at one token. `entries` are what that name may stand for."""

    def __init__(self, index: int, name: str, entries: list[Entry]) -> None:
        self.index = index
        self.name = name
        self.entries = entries


class ScriptGuards:
    def __init__(self, mapper: Mapper, script: Script) -> None:
        self.mapper = mapper
        self.script = script
        self.scope = Scope(script)
        self.reaches: dict[int, range] = {}

    def is_tested(self, index: int) -> bool:
        """Whether the name at `index` is being asked about, not just used."""
        at = self.script.at
        if index in self.script.expression_around(index)[-1:]:
            return True  # `{#if navigator.share}`
        after = at(index + 1).text
        if after in TEST_FOLLOWS or (after == "!" and at(index + 2).text in TEST_FOLLOWS):
            return True
        if after in (".", "[", "=", "`") or self.script.call_opener(index) >= 0:
            return False
        start = self.script.chain_start(index)
        start -= at(start - 1).text == "await"
        start -= at(start - 1).text == "(" and at(start - 2).text in ("!", "typeof")
        before = at(start - 1).text
        is_condition = before == "(" and at(start - 2).text in ("if", "while", "Boolean")
        return is_condition or before in ("typeof", "!", "&&", "||", "??")

    def is_question(self, index: int) -> bool:
        """For a string: whether it is the `"name"` of `"name" in object`, or of a call that asks the same."""
        at = self.script.at
        callee = at(self.script.opener(index) - 1).text
        return at(index + 1).text == "in" or callee in ("hasOwn", "hasOwnProperty", "supports", "has")

    @cached_property
    def tests(self) -> list[Test]:
        found = (
            (index, token.value)
            for index, token in enumerate(self.script.tokens)
            if (token.kind == "string" and self.is_question(index)) or (token.kind == "name" and self.is_probe(index))
        )
        tests = (Test(index, name, self.entries_asked(index)) for index, name in found)
        return [test for test in tests if test.entries][:MOST_TESTS]

    def is_probe(self, index: int) -> bool:
        """For a name: whether it is tested, and could be the platform's. `item.open && …` asks nothing of it."""
        at = self.script.at
        name, before = at(index).text, at(index - 1).text
        is_member = before in DOTS and (not name.islower() or at(index - 2).text in GLOBALS or self.is_called(index))
        return (is_member or self.is_under_typeof(index)) and self.is_tested(index)

    def is_under_typeof(self, index: int) -> bool:
        return self.script.at(index - 1).text == "typeof" and self.script.at(index + 1).text not in DOTS

    def is_bare_global(self, index: int) -> bool:
        """`scheduler?.yield()` throws where the name is missing, though it looks like a test."""
        return not self.is_member(index) and not self.is_under_typeof(index)

    def exported_around(self, index: int) -> str:
        """The name of the exported constant or function that a token is in, or ""."""
        at = self.script.at
        start = self.statement([index, *self.openers_around(index)][-1]).start
        if at(start).text != "export":
            return ""
        words = (at(each).text for each in range(start + 1, start + 4))
        return next((word for word in words if word not in (*DECLARING, "async", "function")), "")

    def is_called(self, index: int) -> bool:
        """Whether the same member of the same object is called somewhere, as after `if (indexedDB.databases)`."""
        at = self.script.at
        others = self.scope.occurrences.get(at(index).text, [])[:10]
        return any(at(each + 1).text == "(" and at(each - 2).text == at(index - 2).text for each in others)

    def entries_asked(self, index: int) -> list[Entry]:
        at, keys = self.script.at, self.mapper.keys
        opener, name = self.script.opener(index), at(index).value
        if at(opener - 1).text == "supports" and at(opener - 3).text == "CSS":
            condition = ": ".join(at(item.start).value for item in self.script.items(opener)[:2])
            uses = asked_in(
                self.mapper, condition if condition.startswith(("(", "selector", "not")) else f"({condition})"
            )
            return [entry for use in uses for entry in use.entries]
        if len(name) > 60:
            return []
        names = (name, name[2:]) if name.startswith("on") else (name,)
        named = [key for each in names for key in keys.named(each, ("api.", "javascript.", "html.", "css.properties."))]
        styled = keys.first(f"css.properties.{css_name(name)}")
        return keys.store.keys([*named[:20], styled] if styled else named[:20])

    def statement(self, index: int) -> range:
        """The statement that a token is in, with the `else` branches of an `if`."""
        script, at = self.script, self.script.at
        for _ in range(32):
            if at(script.opener(index)).text not in ("(", "[", "${"):
                break
            index = script.opener(index)
        block, start, end = script.opener(index), index, index
        for _ in range(LONGEST_STATEMENT):
            if start - 1 <= block or at(start - 1).text in (";", "}") or self.starts_line(start):
                break
            start = min(start - 1, script.partner(start - 1)) if script.partner(start - 1) >= 0 else start - 1
        for _ in range(LONGEST_STATEMENT):
            end = max(end, script.partner(end))
            is_over = (
                at(end).text == ";" or (at(end).text == "}" and at(start).text == "if") or self.starts_line(end + 1)
            )
            if not at(end + 1).kind or script.opener(end + 1) != block or (is_over and at(end + 1).text != "else"):
                break
            end += 1
        return range(start, end + 1)

    def starts_line(self, index: int) -> bool:
        """Whether a statement starts here with no semicolon before it."""
        before, token = self.script.at(index - 1), self.script.at(index)
        is_after_head = before.text == ")" and self.script.at(self.script.partner(index - 1) - 1).text in ("if", "for")
        is_after_value = before.kind != "punct" or before.text in (")", "]", "}")
        is_apart = token.kind == "name" and is_after_value and not is_after_head and before.text != "else"
        return is_apart and "\n" in self.script.text[before.end : token.offset]

    def reach(self, index: int) -> range:
        """The tokens that the test at `index` protects."""
        if index not in self.reaches:
            script, statement = self.script, self.statement(index)
            texts = [script.at(each).text for each in statement[:LONGEST_STATEMENT]]
            block_end = script.partner(script.opener(statement.start))
            is_kept = texts[0] in DECLARING or "=" in texts[:6] or "=>" in texts[: index - statement.start]
            decides_markup = self.is_in_a_template(index) or not HIDES_CONTROLS.isdisjoint(texts)
            if (is_kept and texts[0] != "if") or decides_markup or self.sets_state(index, texts):
                self.reaches[index] = range(len(script.tokens))  # the answer is kept, and may count anywhere
            elif PROTECTS_THE_REST.intersection(texts) or self.installs(index, texts):
                self.reaches[index] = range(statement.start, block_end if block_end >= 0 else len(script.tokens))
            else:
                self.reaches[index] = statement
        return self.reaches[index]

    def is_in_a_template(self, index: int) -> bool:
        """Not in a handler that is written there."""
        expression = self.script.expression_around(index)[:LONGEST_STATEMENT]
        return bool(expression) and not any(self.script.at(each).text == "=>" for each in expression)

    def sets_state(self, index: int, texts: list[str]) -> bool:
        """`setReady("share" in navigator)`, or `if ("share" in navigator) setReady(true)`."""
        callee = self.script.at(self.script.opener(index) - 1).text
        return bool(STATE_SETTER.match(callee) or SETS_A_FLAG.search(" ".join(texts[:SHORT_IF])))

    def branches(self, index: int) -> list[range]:
        """The statement of a test, or if that keeps the answer in a variable, those that mention the variable."""
        statement = self.statement(index)
        if self.script.at(statement.start).text not in DECLARING:
            return [statement]
        return [
            self.statement(each)
            for each in self.scope.occurrences.get(self.script.at(statement.start + 1).text, [])[:10]
        ]

    def installs(self, index: int, texts: list[str]) -> bool:
        """Whether the statement of a test puts in a stand-in for what is missing."""
        name = self.script.at(index).value
        return any(text == name and after == "=" for text, after in zip(texts, texts[1:])) or "defineProperty" in texts

    def is_protected(self, index: int, tests: list[Test]) -> bool:
        """Whether one of the tests reaches the token, or a mention of a function that the token is in."""
        reaches = {self.reach(test.index) for test in tests}
        places, seen = [index], set()
        for place in places:
            if any(place in reach for reach in reaches):
                return True
            for name in self.functions_around(place) if reaches and len(places) < 30 else ():
                places += self.scope.occurrences.get(name, [])[:10] if name not in seen else []
                seen.add(name)
        return False

    def functions_around(self, index: int) -> list[str]:
        at, names = self.script.at, []
        for opener in self.openers_around(index):
            head = opener - 1 - (at(opener - 1).text == "=>")
            start = self.script.partner(head) if at(head).text == ")" else head
            start -= at(start - 1).text == "async"
            names += [at(start - 2 if at(start - 1).text == "=" else start - 1).text] if at(opener).text == "{" else []
        return [
            name for name in names if name.isidentifier() and name not in ("if", "for", "while", "catch", "function")
        ]

    def openers_around(self, index: int) -> list[int]:
        openers = [self.script.opener(index)]
        while openers[-1] >= 0 and len(openers) < 32:
            openers.append(self.script.opener(openers[-1]))
        return openers[:-1]

    def is_tried(self, index: int) -> bool:
        blocks = (opener for opener in self.openers_around(index) if self.script.at(opener - 1).text == "try")
        return any(map(self.is_for_a_missing_feature, blocks))

    def is_for_a_missing_feature(self, opener: int) -> bool:
        """For a `try`. Around a request, its `catch` would report a missing feature as a network error."""
        at, end = self.script.at, self.script.partner(opener)
        if end - opener >= SHORT_TRY or at(end + 1).text != "catch":
            return False
        handler = end + 2 if at(end + 2).text == "{" else self.script.partner(end + 2) + 1
        caught = range(handler, self.script.partner(handler))[:SHORT_TRY]
        is_rethrown = any(at(index).text == "throw" and at(index + 1).text != "new" for index in caught)
        return not is_rethrown and not any(at(index).text == "fetch" for index in range(opener, end))

    def is_only_read(self, index: int) -> bool:
        """Whether the member at `index` may be undefined to no harm."""
        script, at = self.script, self.script.at
        if not self.is_member(index) or at(index + 1).text in (".", "[", "=", "!"):
            return False
        start = script.chain_start(index)
        if script.call_opener(index) >= 0 or at(start - 1).text == "new":
            return False
        if at(start - 1).text != "=":
            return True
        if at(start - 2).text == "}":
            return False  # it is taken apart at once
        is_kept = at(start - 3).text in DECLARING and at(start - 4).text != "export"
        return not (is_kept and self.is_used_untested(start - 2))

    def is_used_untested(self, variable: int) -> bool:
        """As in `const connection = navigator.connection; if (connection.saveData)`."""
        at = self.script.at
        mentions = self.scope.occurrences.get(at(variable).text, [])[:20]
        later = [each for each in mentions if each > variable and not self.is_member(each)]
        is_used = bool(later) and at(later[0] + 1).text in (".", "(")
        return is_used and not any(map(self.is_tested, later))

    def is_wrapped(self, index: int) -> bool:
        """Whether the call is inside a function of its own name: `const showPopover = () => menu.showPopover()`."""
        at, start = self.script.at, self.statement(index).start
        start += at(start).text == "export"
        is_declared = at(start).text in DECLARING and at(start + 1).text == at(index).text
        is_function = any(at(each).text in ("=>", "function") for each in range(start, index)[:LONGEST_STATEMENT])
        return (is_declared and is_function) or at(index).text in self.functions_around(index)

    def flags(self, name: str, *, only_by_name: bool) -> list[Test]:
        """Conditions such as `if (supportsSharing)` and `canShare && …`, whose own tests may be in another file."""
        # `if (URL.canParse(text))` is the use itself.
        others = [each for each in self.conditions if each.name != name or not self.is_member(each.index)]
        return [each for each in others if is_about(each.name, name) or (not only_by_name and self.is_general(each))]

    def is_member(self, index: int) -> bool:
        return self.script.at(index - 1).text in DOTS

    def is_general(self, flag: Test) -> bool:
        """`product.isAvailable` is about stock."""
        is_a_field = self.is_member(flag.index) and self.script.call_opener(flag.index) < 0
        return says_supported(flag.name) and not (is_a_field and flag.name == "isAvailable")

    @cached_property
    def conditions(self) -> list[Test]:
        return self.conditions_on(filter(may_be_a_flag, self.scope.occurrences))

    def conditions_on(self, names: Iterable[str]) -> list[Test]:
        """Where one of these, its result or a member of it is a condition."""
        found = []
        for index in (index for name in names for index in self.scope.occurrences.get(name, [])):
            last = self.script.partner(index + 1) if self.script.at(index + 1).text == "(" else index
            last += 2 * (self.script.at(last + 1).text in DOTS and self.script.at(last + 3).text != "(")  # a member
            if self.is_tested(index) or (last >= 0 and self.is_tested(last)):
                found.append(Test(index, self.script.at(index).text, []))
        return found[:MOST_TESTS]
