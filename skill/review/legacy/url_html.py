"""Follow text from the URL, through a file's variables, to a template binding that renders it as HTML.

A call is taken to make something new from its arguments, as `fetchPost(id)` does, unless it is known to pass text on.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...syntax.patterns import lazy
from ...syntax.source import Source
from ...syntax.tokens import Script

FROM_URL = lazy(
    r"location\.(?:hash|search|href|pathname)|document\.(?:URL|referrer)|[sS]earchParams\b|\bparams\.get\("
    r"|(?:window|document)\.location\b(?!\.)"
    r"|\buse(?:Params|Location|Router?|Search)\(|[rR]oute[r]?(?:\(\))?\.(?:query|params|hash|fullPath|asPath|snapshot)\b"
    r"|\bpage\.(?:url|params)\b|\bAstro\.(?:url|params)\b|\bqueryParam(?:s|Map)\b|\bgetQuery\("
)
PASSES_TEXT_ON = {
    *("decodeURI", "decodeURIComponent", "unescape", "atob", "String", "URL", "URLSearchParams", "fromEntries"),
    *("replace", "replaceAll", "concat", "marked", "parse"),
    *("useState", "useMemo", "use", "ref", "computed", "signal", "toSignal", "$state", "$derived", "by", "toRefs"),
}
CALLS_WITHOUT_A_NAME = {"return", "await", "async", "typeof", "if"}
GIVES_NO_TEXT = lazy(r"(?:length|size|has|includes|startsWith|endsWith|indexOf|test)\Z")
CONTINUES_A_LINE = {".", "?.", "?", ":", "+", "??", "||", "&&", "=>", "=", "as"}
SINK_ATTRIBUTES = {"dangerouslysetinnerhtml", "v-html", "set:html"}
SINK_CALL = lazy(r"\{@html\b|\b(?:unsafeHTML|bypassSecurityTrustHtml)\(")
LONGEST_EXPRESSION = 200  # tokens; the bound keeps the work linear
MOST_HOPS = 4


def expression_end(script: Script, start: int) -> int:
    index, limit = start, min(start + LONGEST_EXPRESSION, len(script.tokens))
    while index < limit:
        token, previous = script.at(index), script.at(index - 1)
        on_new_line = index > start and "\n" in script.text[previous.end : token.offset]
        if token.kind == "punct" and token.text in (";", ",", ")", "]", "}"):
            break
        if on_new_line and token.text not in CONTINUES_A_LINE and previous.text not in CONTINUES_A_LINE:
            break
        index = max(index, script.partner(index)) + 1
    return min(index, limit)


class Flow:
    def __init__(self, source: Source) -> None:
        self.script = script = source.script
        found = FROM_URL.finditer(script.code)
        self.origins = {script.index_at(match.start()) for match in found}
        self.names: set[str] = set()
        assignments = [*self.assignments(), *(self.vue_options() if source.dialect == "vue" else ())]
        for _ in range(MOST_HOPS):
            for names, start, end in assignments:
                if not self.names.issuperset(names) and self.carries_url(start, end):
                    self.names.update(names)

    def assignments(self) -> Iterator[tuple[list[str], int, int]]:
        """The names that each `=`, `setName(…)` or `name.value =` gives a value, and that value's tokens."""
        script = self.script
        for index, token in enumerate(script.tokens):
            if token.kind == "punct" and token.text in ("=", "+="):
                yield self.assigned_names(index - 1), index + 1, expression_end(script, index + 1)
            elif token.text[:3] == "set" and token.text[3:4].isupper() and script.at(index + 1).text == "(":
                yield [token.text[3].lower() + token.text[4:]], index + 2, expression_end(script, index + 2)

    def vue_options(self) -> Iterator[tuple[list[str], int, int]]:
        """`name: value` in `data`, and `name() {…}` in `computed`, which a template reads by name."""
        script = self.script
        for index, token in enumerate(script.tokens):
            if token.kind == "name" and script.at(index - 1).text in ("{", ","):
                if script.at(index + 1).text == ":":
                    yield [token.text], index + 2, expression_end(script, index + 2)
                elif [script.at(index + step).text for step in range(1, 5)] == ["(", ")", "{", "return"]:
                    yield [token.text], index + 5, expression_end(script, index + 5)

    def assigned_names(self, last: int) -> list[str]:
        script = self.script
        if script.at(last).text in ("}", "]"):
            first = max(script.partner(last), last - LONGEST_EXPRESSION)
            is_pattern = script.at(first - 1).text in ("const", "let", "var")
            return [token.text for token in script.tokens[first:last] if is_pattern and token.kind == "name"]
        for back in range(1, 8):  # past a type, as in `const q: string | null =`
            if script.at(last - back).text == ":" and script.at(last - back - 2).text in ("const", "let", "var"):
                return [script.at(last - back - 1).text]
        if script.at(last - 1).text != "." or script.at(last - 2).text == "this":
            return [script.at(last).text]
        return [script.at(last - 2).text] if script.at(last).text in ("value", "current") else []

    def carries_url(self, start: int, end: int) -> bool:
        script, index = self.script, start
        while index < min(end, start + LONGEST_EXPRESSION):
            token, before = script.at(index), script.at(index - 1)
            is_call = token.text == "(" and before.kind == "name" and before.text not in CALLS_WITHOUT_A_NAME
            is_look_up = token.text == "[" and (before.kind == "name" or before.text in ("?.", ")", "]", "}"))
            if is_look_up or (is_call and before.text not in PASSES_TEXT_ON):
                index = max(index, script.partner(index))
            elif (index in self.origins or self.is_known_variable(index)) and self.gives_text(index):
                return True
            index += 1
        return False

    def is_known_variable(self, index: int) -> bool:
        at = self.script.at
        is_member = at(index - 1).text in (".", "?.") and at(index - 2).text != "this"
        is_key = at(index + 1).text == ":" and at(index - 1).text in ("{", ",")
        return at(index).kind == "name" and at(index).text in self.names and not is_member and not is_key

    def gives_text(self, index: int) -> bool:
        """False where the value only decides something, as in `q ? a : b` or `q.length`."""
        at = self.script.at
        if at(index - 1).text in ("!", "===", "!==", "==", "!=") or at(index - 2).text == "if":
            return False
        for _ in range(LONGEST_EXPRESSION):
            if at(index + 1).text in (".", "?."):
                index += 2
                if GIVES_NO_TEXT.match(at(index).text):
                    return False
            elif at(index + 1).text in ("(", "[") and self.script.partner(index + 1) > 0:
                index = self.script.partner(index + 1)
            else:
                break
        is_hook_dependency = at(index + 1).text in ("]", ",") and at(self.script.opener(index) - 1).text == ","
        return at(index + 1).text not in ("?", "&&", "===", "!==", "==", "!=") and not is_hook_dependency


def sinks(source: Source) -> Iterator[tuple[int, int, int]]:
    """Each place that renders HTML, and the span of its expression."""
    for element in source.elements:
        for attribute in element.attributes:
            # Angular sanitises what is bound to innerHTML. The others don't.
            is_property = attribute.name == "innerhtml" and attribute.is_bound and element.syntax != "angular"
            if is_property or attribute.written.lower() in SINK_ATTRIBUTES:
                yield attribute.offset, attribute.value_offset, attribute.value_end
    script = source.script
    for call in SINK_CALL.finditer(source.text):
        first = script.index_at(call.end() - 1) + 1
        # In a comment, a string or prose, no token starts where the expression should.
        if script.at(first).offset >= call.end() and not source.text[call.end() : script.at(first).offset].strip():
            yield call.start(), script.at(first).offset, script.at(expression_end(script, first) - 1).end


def find(source: Source) -> Iterator[int]:
    if source.is_style or not FROM_URL.search(source.text):
        return
    script, flow = source.script, None
    for offset, start, end in sinks(source):
        flow = flow or Flow(source)
        if flow.carries_url(script.index_at(start - 1) + 1, script.index_at(end - 1) + 1):
            yield offset
