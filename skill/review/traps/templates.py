"""What a template says about an element: its classes, and whether it is repeated or only sometimes there."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from ...syntax.elements import Attribute, Element
from ...syntax.patterns import lazy
from ..context import File
from .memory import remembered

LOOK_BACK = 4000  # characters before an element in which the start of its block is sought
STRING = lazy(r"""["'`]([^"'`$]*)""")
MODULE_CLASS = lazy(r"(?:[sS]tyles?|\bs|\bcss|\bclasses)\.([\w$]+)")
CONDITION = lazy(r"\?|&&|\|\||\{|\$\{")
TEMPLATE_HOLE = lazy(r"\$\{([^{}]{0,200})\}")
ONLY_WRITTEN_CLASSES = lazy(r"""\s*\w+\((?:\s*(?:[!\w.]+\s*&&\s*)?["'][^"']*["'],?)+\s*\)\s*""")
WORD = lazy(r"[\w:@/\[\]-]+")
BRANCH_START = lazy(r"(?:&&|\?|:|\|\|)[\s(]*\Z")
CONDITIONS = ("v-if", "v-else", "v-else-if", "*ngif", "*ngswitchcase", "x-if")
LOOPS = ("v-for", "*ngfor", "x-for")
SERVER_TEMPLATE_MARKS = ("{{", "{%", "<%", "<?", "<!--#", "hx-", "th:", "<include")


def named(file: File, *names: str) -> list[Element]:
    return [element for element in file.source.elements if element.name in names]


def is_native(element: Element) -> bool:
    """A component or a custom element can give any attribute its own meaning."""
    return not element.is_component and "-" not in element.name and ":" not in element.name


def having(file: File, *names: str) -> Iterator[tuple[Element, Attribute]]:
    """Each native element that has one of these attributes, with the attribute."""
    for element in file.source.elements:
        for attribute in element.attributes:
            if attribute.name in names and is_native(element):
                yield element, attribute


def is_inside(element: Element, name: str) -> bool:
    return any(ancestor.name == name for ancestor in element.ancestors())


def lacks(element: Element, name: str) -> bool:
    return not element.get(name) and not element.has_spread


def keyword(element: Element, name: str) -> str:
    """An attribute's static value in lower case, or ""."""
    return (element.value(name) or "").strip().lower()


def is_popover(element: Element) -> bool:
    return is_native(element) and bool(element.get("popover"))


@remembered
def is_whole_page(file: File) -> bool:
    """Whether all of the page's markup is in this file, with none to come from a server's template."""
    start = file.text[:500].lower()
    is_document = file.source.dialect == "html" and ("<!doctype" in start or "<html" in start)
    return is_document and not any(mark in file.text for mark in SERVER_TEMPLATE_MARKS)


def sure_classes(element: Element) -> set[str]:
    """The classes that it always has: in an expression, those before the first condition."""
    classes: set[str] = set()
    for attribute in element.attributes:
        if attribute.name != "class":
            continue
        certain = CONDITION.split(attribute.raw, 1)[0]
        if attribute.value is not None:
            classes.update(attribute.value.split())
        elif attribute.is_bound and attribute.raw.lstrip().startswith("`"):
            classes.update(classes_in_template(attribute.raw.strip().strip("`")))
        elif not attribute.is_bound:
            classes.update(certain.split())
        elif "==" not in certain:
            classes.update(" ".join(STRING.findall(certain)).split(), MODULE_CLASS.findall(certain))
    return classes


def classes_in_template(text: str) -> list[str]:
    """The whole words of a template literal, and the CSS modules' classes that stand alone in it."""
    parts = TEMPLATE_HOLE.sub(lambda hole: own[1] if (own := MODULE_CLASS.fullmatch(hole[1])) else "\0", text)
    return [word for word in parts.partition("${")[0].split() if "\0" not in word]


def possible_classes(element: Element) -> set[str]:
    """Every word that might become one of its classes."""
    words: set[str] = set()
    for attribute in element.attributes:
        if attribute.name in ("class", "ngclass", "class:list"):
            words.update(WORD.findall(attribute.raw))
        elif attribute.name.startswith(("class:", "class.")):
            words.add(attribute.written.strip("[]")[len("class:") :])
    return words


def has_computed_classes(element: Element) -> bool:
    """Whether it may get a class that isn't written there, as `cn("a", wide && "b")` gives none."""
    computed = (each for each in element.attributes if "class" in each.name and each.value is None)
    return element.has_spread or any(not ONLY_WRITTEN_CLASSES.fullmatch(each.raw[:2000]) for each in computed)


def text_before(file: File, element: Element) -> str:
    """From its parent's opening tag to its own."""
    start = element.parent.open_end if element.parent else 0
    return file.text[max(start, element.offset - LOOK_BACK) : element.offset]


def is_conditional(file: File, element: Element, within: Element | None = None) -> bool:
    """Whether it, or an ancestor below `within`, is rendered only sometimes."""
    for each in takewhile(lambda each: each is not within, (element, *element.ancestors())):
        before = text_before(file, each)
        if any(each.get(name) for name in CONDITIONS) or before.count("{#if") > before.count("{/if"):
            return True
        if "@if" in before or "@case" in before or each.name == "Show" or BRANCH_START.search(before[-200:]):
            return True
    return False


def is_repeated(file: File, element: Element) -> bool:
    """Whether a loop renders it for every item."""
    for each in (element, *element.ancestors()):
        before = text_before(file, each)
        in_block = before.count("{#each") > before.count("{/each") or opens_angular_loop(before)
        if in_block or any(each.get(name) for name in LOOPS) or is_mapped(file, each):
            return not is_conditional(file, element, within=each.parent)
    return False


def opens_angular_loop(before: str) -> bool:
    _, loop, after = before.rpartition("@for")
    return bool(loop) and after.count("{") > after.count("}")


def is_mapped(file: File, element: Element) -> bool:
    """Whether it is what the callback of a `.map()` returns, whatever the item."""
    if element.syntax not in ("jsx", "astro"):
        return False
    script = file.source.script
    bracket = script.index_at(element.offset)
    for _ in range(3):  # `.map(`, the callback's `{`, and `return (`
        bracket = script.opener(bracket)
        if script.at(bracket - 1).text == "map":
            start = script.at(bracket).offset
            is_inside_parent = not element.parent or element.parent.offset < start
            return is_inside_parent and "if (" not in script.code[start : element.offset][:LOOK_BACK]
    return False
