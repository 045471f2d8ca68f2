"""The keys of JavaScript's own syntax: operators, statements, class members and regular expressions."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.patterns import lazy
from ....syntax.tokens import Script
from ..uses import Keys, Stranger, Use

# By a token, or by two or three in a row. The longest wins.
SEQUENCES = {
    "?.": "operators.optional_chaining",
    "??": "operators.nullish_coalescing",
    "??=": "operators.nullish_coalescing_assignment",
    "&&=": "operators.logical_and_assignment",
    "||=": "operators.logical_or_assignment",
    "**": "operators.exponentiation",
    "**=": "operators.exponentiation_assignment",
    "=>": "functions.arrow_functions",
    "const": "statements.const",
    "let": "statements.let",
    "class": "classes",
    "yield": "operators.yield",
    "yield *": "operators.yield_star",
    "await": "operators.await",
    "await using": "statements.await_using",
    "for await": "statements.for_await_of",
    "async": "statements.async_function",
    "async *": "functions.method_definitions.async_generator_methods",
    "async function *": "statements.async_generator_function",
    "function *": "statements.generator_function",
    "catch {": "statements.try_catch.optional_catch_binding",
    "static {": "classes.static.initialization_blocks",
    "new . target": "operators.new_target",
    "import": "statements.import",
    "import (": "operators.import",
    "import . meta": "operators.import_meta",
    "import . defer": "operators.import.defer",
    "import . source": "operators.import.import_source",
    "import defer *": "statements.import.defer",
    "export": "statements.export",
    "export * as": "statements.export.namespace",
    "meta . resolve": "operators.import_meta.resolve",
    "with { type": "statements.import.import_attributes",
    "assert { type": "statements.import.import_assertions",
}
STARTS = {sequence.split()[0] for sequence in SEQUENCES} | {"...", "using", "of", "{", "[", "@", "|"}
REGEX_PARTS = {
    "(?<=": "lookbehind_assertion",
    "(?<!": "lookbehind_assertion",
    "(?<": "named_capturing_group",
    "\\k<": "named_backreference",
    "\\p{": "unicode_character_class_escape",
    "\\P{": "unicode_character_class_escape",
}
REGEX_PART = lazy(r"\(\?<[=!]|\(\?<(\w*)|\\k<|\\[pP]\{|\\.|\[(?:\\[^pP]|[^\]\\])*|(\(\?[ims-]+:)")
REGEX_FLAGS = {"d": "hasIndices", "s": "dotAll", "u": "unicode", "v": "unicodeSets", "y": "sticky"}
SVELTE_BLOCKS = ("#if", "#each", "#await", "#key", "#snippet")
BLOCK_KEYWORDS = ("if", "for", "while", "switch", "catch", "await")


def regex_uses(keys: Keys, pattern: str, flags: str, offset: int) -> Iterator[Use]:
    names: set[str] = set()
    for part in REGEX_PART.finditer(pattern) if "(?" in pattern or "\\" in pattern else ():
        name = "modifier" if part[2] else REGEX_PARTS.get("(?<" if part[1] else part[0], "")
        if part[1]:
            name += ".duplicate_named_capturing_groups" if part[1] in names else ""
            names.add(part[1])
        if name:
            yield from keys.use(f"javascript.regular_expressions.{name}", f"{part[0]} in a regular expression", offset)
    for flag in flags if set(flags) <= set("dgimsuvy") else ():
        if flag in REGEX_FLAGS:
            yield from keys.use(f"javascript.builtins.RegExp.{REGEX_FLAGS[flag]}", f"the {flag} flag", offset)


class SyntaxMapper:
    def __init__(self, keys: Keys, script: Script) -> None:
        self.keys = keys
        self.script = script
        self.in_function: dict[int, bool] = {-1: False}

    def uses(self) -> Iterator[Use]:
        for index, token in enumerate(self.script.tokens):
            if token.kind == "regex":
                flags = self.script.at(index + 1)
                found = regex_uses(self.keys, token.text, flags.text if flags.offset == token.end else "", token.offset)
            elif token.text in STARTS or token.kind == "number" or token.text[0] in "#`":
                found = self.token_uses(index)
            else:
                continue
            for use in found:
                use.node = index
                yield use

    def token_uses(self, index: int) -> Iterator[Use]:
        at = self.script.at
        token, before, after = at(index), at(index - 1).text, at(index + 1).text
        is_word = token.kind == "name" and token.text[0] != "#"
        if is_word and (after == ":" or (before in (".", "?.") and at(index - 2).text != "import")):
            return  # a key or a member that is spelt like a keyword
        three = [token.text, after, at(index + 2).text]
        sequences = (" ".join(three[:length]) for length in (3, 2, 1))
        text = next((each for each in sequences if each in SEQUENCES), "")
        name = SEQUENCES[text] if text else self.by_context(index)
        if name == "operators.await" and self.is_top_level(index):
            name, text = "operators.await.top_level", "top-level await"
        elif text.endswith("{ type"):
            typed = f"{name}.type_{at(index + 4).value}"
            name = typed if self.keys.entry(f"javascript.{typed}") else name
        if name:
            text = text.replace(" . ", ".") or name.rpartition(".")[2].replace("_", " ")
            yield from self.keys.use(f"javascript.{name}", text, token.offset)
        elif token.text == "|" and after == ">" and at(index + 1).offset == token.end:
            yield Stranger("operator", "|>", token.offset, is_plausible=True)
        elif token.text == "@" and at(index + 1).kind == "name":
            yield Stranger("decorator", f"@{after}", token.offset, is_plausible=True)

    def by_context(self, index: int) -> str:
        at = self.script.at
        token, before, after = at(index), at(index - 1).text, at(index + 1)
        text = token.text
        if token.kind == "number":
            return "grammar.numeric_separators" if "_" in text else "builtins.BigInt" if text.endswith("n") else ""
        if text[0] == "#" and token.kind == "name":
            kinds = {"(": "private_class_methods", "in": "private_class_fields_in"}
            return "" if text in SVELTE_BLOCKS else f"classes.{kinds.get(after.text, 'private_class_fields')}"
        if text == "...":
            in_object = at(self.script.opener(index)).text == "{"
            return "operators.spread.spread_in_object_literals" if in_object else "operators.spread"
        if text == "using" and after.kind == "name" and at(index + 2).text == "=":
            return "statements.using"
        if text == "of" and at(self.script.opener(index) - 1).text == "for":
            return "statements.for_of"
        if text in ("{", "[") and before in ("const", "let", "var"):
            return "operators.destructuring"
        if text == "{" and "class" in (at(index - 2).text, at(index - 4).text):
            return self.class_fields(index)
        return "grammar.template_literals" if text[0] == "`" else ""

    def class_fields(self, brace: int) -> str:
        index, end = brace + 1, self.script.partner(brace)
        while index < end:
            if self.script.at(index).text == "=":
                is_static = self.script.at(index - 2).text == "static"
                return "classes.static.class_fields" if is_static else "classes.public_class_fields"
            index = max(index, self.script.partner(index)) + 1
        return ""

    def is_top_level(self, index: int) -> bool:
        """Whether no function is around it. An arrow with no braces counts up to 60 tokens back."""
        script = self.script
        near = (script.at(before).text for before in range(index - 1, max(index - 60, -1), -1))
        if next((text for text in near if text in ("=>", ";")), "") == "=>":
            return False
        path, opener = [], script.opener(index)
        while opener not in self.in_function:
            path.append(opener)
            opener = script.opener(opener)
        inside = self.in_function[opener]
        for opener in reversed(path):
            inside = self.in_function[opener] = inside or self.is_function_body(opener)
        return not inside

    def is_function_body(self, opener: int) -> bool:
        at = self.script.at
        if at(opener).text != "{" or at(opener - 1).text in ("try", "else", "finally", "catch", "do", "=", "(", ","):
            return False
        return at(opener - 1).text != ")" or at(self.script.partner(opener - 1) - 1).text not in BLOCK_KEYWORDS
