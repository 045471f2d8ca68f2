"""The keys of what comes before a block: a selector, or an at-rule's name and condition."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.css.rules import Rule
from ....syntax.elements import HOLE
from ....syntax.patterns import lazy
from ..uses import Keys, Stranger, Use
from .terms import Term, read_terms
from .values import Value

SELECTOR_PART = lazy(r"\[[^\]]*\]?|\\.|(::?)([\w\0-]+)(\(?)|[(),|]| of ")
SIMPLE_SELECTORS = {".": "class", "#": "id", ">": "child", "+": "next-sibling", "~": "subsequent-sibling"}
SIMPLE_SELECTORS |= {"*": "universal", "[": "attribute"}
EITHER_COLON = ("before", "after", "first-line", "first-letter")
# What a function's arguments use, by its name and a mark among them.
ARGUMENT_KEYS = {
    ("not", ","): "not.selector_list",
    ("lang", ","): "lang.argument_list",
    ("nth-child", " of "): "nth-child.of_syntax",
    ("nth-last-child", " of "): "nth-last-child.of_syntax",
}
CALLED_KEYS = {"host": "hostfunction", "heading": "headingfunction", "cue": "cue.selector_argument"}
CONTAINER_QUERIES = {
    "style": "style_queries_for_custom_properties",
    "scroll-state": "scroll-state_queries",
    "anchored": "anchor_position_queries",
}
TIMELINE_RANGES = ("cover", "contain", "entry", "exit")
COMPARISONS = {"<", ">", "="}


def selector_uses(keys: Keys, code: str) -> Iterator[Use]:
    """Offsets count from the selector's start."""
    code = code.lower()
    for mark, name in SIMPLE_SELECTORS.items():
        if mark in code:
            yield from keys.use(f"css.selectors.{name}", mark, code.index(mark))
    functions: list[str] = []  # those that are open
    for part in SELECTOR_PART.finditer(code) if any(mark in code for mark in ":[|") else ():
        text, offset = part[0], part.start()
        if part[2]:
            yield from pseudo_uses(keys, code, part[1], part[2], offset)
        elif text.startswith("[") and text.endswith((" i]", '"i]', " s]", '"s]')) and "=" in text:
            name = "insensitive" if text[-2] == "i" else "sensitive"
            yield from keys.use(f"css.selectors.attribute.case_{name}_modifier", f"[… {text[-2:]}", offset)
        elif text == "|":
            yield from keys.use("css.selectors.namespace", text, offset)
        elif functions and (name := ARGUMENT_KEYS.get((functions[-1], text), "")):
            yield from keys.use(f"css.selectors.{name}", f":{functions[-1]}(…{text}…)", offset)
        if text.endswith("("):
            functions.append(part[2] or "")
        elif text == ")" and functions:
            functions.pop()


def pseudo_uses(keys: Keys, code: str, colons: str, name: str, offset: int) -> list[Use]:
    written = colons + name
    after = code[offset + len(written) : offset + len(written) + 40]
    text = written + ("()" if after.startswith("(") else "")
    if HOLE in name:
        return []
    key = keys.first(f"css.selectors.{name}") if name not in SIMPLE_SELECTORS.values() else ""
    other = f":{name}" if colons == "::" else f"::{name}"
    is_specified = keys.grammar.specifies(written)
    if key and not is_specified and name not in EITHER_COLON and keys.grammar.specifies(other):
        return [Stranger("selector", written, offset).among([other])]
    if not key:
        spelled = keys.spelled(name, "css.selectors.")
        return [
            Use(spelled[:1], text, offset) if spelled else Stranger("selector", text, offset, is_plausible=is_specified)
        ]
    parts = keys.children(key)
    if after.startswith("("):
        argument = after[1:].partition(")")[0].strip()
        part = f"css.selectors.{CALLED_KEYS[name]}" if name in CALLED_KEYS else ""
        if name == "scroll-button":
            part = parts.get(argument.replace("*", "star"), "")
        elif name == "lang" and "*" in argument:
            part = parts.get("wildcards", "")
    else:
        nested = (child for last, child in parts.items() if after.startswith(last.replace("nested_", "::")))
        part = next(nested, "") if after.startswith("::") else ""
    return keys.use(part or key, text, offset)


def at_rule_uses(keys: Keys, rule: Rule) -> Iterator[Use]:
    """Offsets are the file's."""
    name, text = rule.at, f"@{rule.at.strip('@')}"
    outer = (
        f"css.at-rules.{rule.parent.at}" if rule.parent and rule.parent.at in ("page", "font-feature-values") else ""
    )
    key = keys.first(f"css.at-rules.{name}", f"{outer}.{name}", f"css.at-rules.page.at_{name}")
    if not key:
        spelled = keys.spelled(name, "css.at-rules.")
        key = "" if spelled or outer else keys.first(f"css.at-rules.font-feature-values.{name}")
        if not key:
            stranger = Stranger("at-rule", text, rule.offset, is_plausible=keys.grammar.specifies(text))
            yield Use(spelled[:1], text, rule.offset) if spelled else stranger
            return
    yield from keys.use(key, text, rule.offset)
    for use in condition_uses(keys, name, rule.code):
        use.offset += rule.prelude_offset
        yield use


def condition_uses(keys: Keys, name: str, code: str) -> Iterator[Use]:
    """Offsets count from the condition's start. What `@supports` asks about isn't a use of it."""
    if name == "scope":
        yield from selector_uses(keys, code)
    if name not in ("media", "container", "supports", "import"):
        return
    key = f"css.at-rules.{name}"
    whole, *terms = read_terms(code.lower())
    if name == "container" and whole.texts("word") and not whole.texts("function"):
        yield from keys.use(f"{key}.container-query_optional", f"@container {whole.texts()[0]}", 0)
    for term in terms:
        if name in ("supports", "import"):
            if term.kind == "function" or term.text == "layer":
                part = keys.children(key).get(term.text, "")
                part = keys.first(*(f"{part}.{word}" for word in term.texts("word")[:1]), part) if part else ""
                yield from keys.use(part, f"@{name} {term.text}()", term.offset)
        elif term.text == "or" and name == "media":
            yield from keys.use(f"{key}.or_syntax", "@media … or …", term.offset)
        elif term.kind == "function" and term.text in CONTAINER_QUERIES and name == "container":
            yield from container_query(keys, term)
        elif term.kind == "function" and term.text in ("", "and", "not", "or"):
            outer = term.parent.text if term.parent else ""
            yield from feature_uses(keys, name, term) if outer in ("", "and", "not", "or") else ()
    if name in ("media", "container"):
        yield from (use for use in Value(keys, code).uses() if use.key.startswith("css.types."))


def container_query(keys: Keys, query: Term) -> Iterator[Use]:
    key = f"css.at-rules.container.{CONTAINER_QUERIES[query.text]}"
    first = "range_syntax" if COMPARISONS & set(query.texts("mark")) else "".join(query.texts("word")[:1])
    part = keys.children(key).get(first, "")
    if first and not part and query.text != "style":
        yield Stranger("query", first, query.offset, f"{query.text}()").among(list(keys.children(key)))
    if part and "any" in query.texts("word"):
        part = keys.first(f"{part}.any_value", part)
    yield from keys.use(part or key, f"{query.text}()", query.offset)


def feature_uses(keys: Keys, at: str, feature: Term) -> Iterator[Use]:
    """One `(name: value)`, `(name)` or `(400px < name)`."""
    words = [term for term in feature.terms if term.kind == "word"]
    if not words or words[0].text in ("not", "and", "or") or words[0].text.startswith("--") or HOLE in words[0].text:
        return
    written, offset = words[0].text, words[0].offset
    name = written.removeprefix("min-").removeprefix("max-")
    is_specified = keys.grammar.specifies(f"@{at} {name}")
    key = keys.first(f"css.at-rules.media.{name}") if at == "media" else ""
    if at == "media" and COMPARISONS & set(feature.texts("mark")):
        yield from keys.use("css.at-rules.media.range_syntax", f"({written} {feature.texts('mark')[0]} …)", offset)
    if not key and not (at == "container" and is_specified):
        is_vendor = "-moz-" in written or "device-pixel-ratio" in written
        yield Stranger(f"{at} feature", written, offset, is_plausible=is_specified or is_vendor)
    yield from keys.use(key, f"({written})", offset)
    allowed = keys.grammar.keywords(f"@{at} {name}")
    for word in words[1:] if ":" in feature.texts("mark") else ():
        if key and word.text in keys.children(key):
            yield from keys.use(keys.children(key)[word.text], f"({written}: {word.text})", word.offset)
        elif allowed and word.text not in allowed and HOLE not in word.text:
            yield Stranger("value", word.text, word.offset, written).among(list(allowed))


def keyframe_uses(keys: Keys, code: str) -> list[Use]:
    is_named = any(name in code.lower() for name in TIMELINE_RANGES)
    return keys.use("css.at-rules.keyframes.named_range_keyframes", code[:40], 0) if is_named else []
