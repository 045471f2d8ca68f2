"""Which rules style which elements, in one file or across a project.

Source can't tell everything, so there are two questions. A rule accuses only if it *surely* applies, and excuses if
it *may* apply.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import cached_property

from ...syntax.css.rules import Declaration, Rule
from ...syntax.elements import Element
from ..context import File
from .css_text import Compound, compounds, is_pseudo_element, subject
from .memory import remembered
from .templates import is_native, is_whole_page, possible_classes, sure_classes

# These keep the time linear where a file repeats one selector thousands of times.
MOST_RULES = 100
MOST_ELEMENTS = 8
UNIVERSAL_MARKS = ("* {", "*{", "*,")


class Style:
    """One selector of one rule. An inline style has the selector ""."""

    def __init__(self, file: File, rule: Rule, selector: str) -> None:
        self.file = file
        self.rule = rule
        self.selector = selector


class Index:
    """A file's styles and elements, each under its tag, classes and id."""

    def __init__(self, file: File) -> None:
        self.file = file

    @cached_property
    def styles(self) -> dict[str | Element, list[Style]]:
        styles: dict[str | Element, list[Style]] = {}
        for rule in self.file.source.rules:
            if rule.element:
                styles.setdefault(rule.element, []).append(Style(self.file, rule, ""))
            elif rule.children:
                for selector in rule.full_selectors:
                    styles.setdefault(key_of(subject(selector)), []).append(Style(self.file, rule, selector))
        return styles

    @cached_property
    def states(self) -> dict[tuple[Compound, ...], list[Rule]]:
        """Rules by their selector less its last part: `a:hover` and `a.on` are both under `a`."""
        states: dict[tuple[Compound, ...], list[Rule]] = {}
        for rule in self.file.source.rules:
            for *outer, own in map(compounds, rule.full_selectors):
                if len(own) > 1 and not is_pseudo_element(own[-1]):
                    states.setdefault((*outer, own[:-1]), []).append(rule)
        return states

    @cached_property
    def elements(self) -> dict[str, list[Element]]:
        elements: dict[str, list[Element]] = {}
        for element in self.file.source.elements:
            for key in keys_of(element):
                elements.setdefault(key, []).append(element)
        return elements

    @cached_property
    def declarations(self) -> dict[str, list[Declaration]]:
        declarations: dict[str, list[Declaration]] = {}
        for declaration in self.file.source.declarations:
            declarations.setdefault(declaration.name, []).append(declaration)
        return declarations


@remembered
def index_of(file: File) -> Index:
    return Index(file)


def declared(file: File, *names: str) -> list[Declaration]:
    """The file's declarations of these properties, but for those whose value is computed."""
    by_name = index_of(file).declarations
    return [each for name in names for each in by_name.get(name, ()) if not each.dynamic]


def overridden(file: File, longhands: tuple[str, ...], shorthand: str) -> Iterator[tuple[Declaration, Declaration]]:
    """Each longhand that a later shorthand in its rule resets, with that shorthand."""
    for longhand in declared(file, *longhands):
        later = longhand.parent.get(shorthand)
        is_last = longhand.parent.get(longhand.name) is longhand
        if later and later.offset > longhand.offset and is_last and not longhand.important:
            yield longhand, later


def states_of(file: File, rule: Rule) -> list[Rule]:
    """The rules that style the same element in some state."""
    states = index_of(file).states
    return [state for each in rule.full_selectors for state in states.get(compounds(each), [])[:MOST_RULES]]


def value_in(rule: Rule, name: str) -> str:
    declaration = rule.get(name)
    return declaration.value.lower() if declaration else ""


def is_unconditional(rule: Rule) -> bool:
    return all(each.at in ("", "layer") for each in (rule, *rule.ancestors()))


def key_of(compound: Compound) -> str:
    """One thing that every element that matches must have."""
    for start in "#.":
        for simple in compound:
            if simple.startswith(start):
                return simple
    if compound and compound[0][0].isalpha():
        return compound[0]
    return "[popover]" if any(simple.startswith("[popover") for simple in compound) else "*"


def keys_of(element: Element) -> list[str]:
    keys = ["*", element.name, *(f".{name}" for name in sorted(possible_classes(element)))]
    if identifier := element.value("id"):
        keys.append(f"#{identifier}")
    return [*keys, "[popover]"] if element.get("popover") else keys


def has(element: Element, simple: str) -> bool:
    """Whether it always matches a simple selector. A state, such as `:hover`, isn't always."""
    if simple.startswith("."):
        return simple[1:] in sure_classes(element)
    if simple.startswith("#"):
        return simple[1:] == element.value("id")
    if simple.startswith("["):
        name, equals, value = simple[1:-1].partition("=")
        return element.value(name) == value.strip("\"'") if equals else element.value(name) is not None
    return simple in ("*", element.name)


def surely_matches(element: Element, selector: str) -> bool:
    *outer, own = compounds(selector)
    if not is_native(element) or "+" in selector or "~" in selector or not all(has(element, each) for each in own):
        return False
    ancestors = element.ancestors()  # shared, so that each compound matches further out than the last
    return all(any(all(has(each, simple) for simple in compound) for each in ancestors) for compound in outer[::-1])


def elements_for(file: File, rule: Rule, markup: File | None = None) -> list[Element]:
    """Some of the elements that a rule surely styles, in its own file or in `markup`."""
    if rule.element:
        return [rule.element] if is_native(rule.element) and not markup else []
    by_key = index_of(markup or file).elements
    found = {
        element: None
        for selector in rule.full_selectors
        for element in by_key.get(key_of(subject(selector)), [])[:MOST_ELEMENTS]
        if surely_matches(element, selector)
    }
    return list(found)[:MOST_ELEMENTS]


def styles_under(files: Iterable[File], keys: Iterable[str | Element]) -> Iterator[Style]:
    keys = list(keys)
    for file in files:
        by_key = index_of(file).styles
        for key in keys:
            for style in by_key.get(key, [])[:MOST_RULES]:
                if not any(is_pseudo_element(simple) for simple in subject(style.selector)):
                    yield style


def local_styles(file: File, element: Element) -> list[Style]:
    """Those in its own file that may apply to an element."""
    return list(styles_under([file], [element, *keys_of(element)]))


def project_styles(file: File, element: Element) -> list[Style]:
    """Those anywhere in the project that may apply to an element."""
    keys = keys_of(element)
    return [*local_styles(file, element), *styles_under(sheets_with(file, keys), keys)]


def sheets_with(file: File, keys: list[str]) -> list[File]:
    """The project's other files that may have styles under these keys. Only those are worth parsing."""
    marks = [mark for key in keys for mark in (UNIVERSAL_MARKS if key == "*" else [key.rstrip("]")])]
    return [other for other in other_sheets(file) if any(mark in other.text for mark in marks)]


@remembered
def other_sheets(file: File) -> list[File]:
    others = [each for each in file.project_files()[1:] if each.source.dialect != "html" or is_shell_for(each, file)]
    return [each for each in others if reaches(each, file) or (not is_private(each) and has_styles(each))]


def is_shell_for(page: File, markup: File) -> bool:
    """A page's <style> is its own, unless the page is the one that an app's components are shown in."""
    root = markup.package_root or ""
    return not is_whole_page(markup) and page.folder in (root, os.path.join(root, "src"), os.path.join(root, "public"))


def has_styles(file: File) -> bool:
    """Whether it has any that could apply to another file's elements."""
    if file.source.dialect in ("svelte", "astro"):
        return "global" in file.text and "<style" in file.text
    return file.source.is_style or "<style" in file.text or "GlobalStyle" in file.text


def is_private(sheet: File) -> bool:
    return ".module." in sheet.path or ".component." in sheet.path


def reaches(sheet: File, markup: File) -> bool:
    """Whether one file's styles are loaded where another's markup is shown."""
    if sheet is markup or not sheet.source.is_style:
        return sheet is markup
    stem = os.path.basename(sheet.path).rpartition(".")[0]
    if is_private(sheet):
        is_pair = stem in markup.text or os.path.basename(markup.path).startswith(stem)
        return is_pair and sheet.folder == markup.folder
    # A bundler gives every component the global sheets. A page gets only those that it links.
    return markup.source.dialect != "html" or f"{stem}.css" in markup.text or markup.project.framework == "angular"


def sets_any(styles: Iterable[Style], *prefixes: str) -> bool:
    """Whether a property that starts so may be set. A mixin or `@apply` can set anything."""
    return any(
        child.name.startswith(prefixes)
        if isinstance(child, Declaration)
        else child.at in ("apply", "include", "extend")
        for style in styles
        for child in style.rule.children
    )
