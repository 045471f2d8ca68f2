"""Elements and attributes, the same whether they came from HTML, JSX, Vue, Svelte, Astro, Angular or Lit."""

from __future__ import annotations

from collections.abc import Iterator

from .patterns import lazy

MOST_ANCESTORS = 64  # so that asking about every element of an absurdly deep tree stays linear
HOLE = "\0"  # fills the place of an interpolation, so that the text around it can be read
HTML_SYNTAXES = ("html", "angular", "lit")  # where a capital letter doesn't make a component
VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr"}
JSX_NAMES = {
    "classname": "class",
    "htmlfor": "for",
    "httpequiv": "http-equiv",
    "acceptcharset": "accept-charset",
}
EVENT_PREFIXES = ("@", "v-on:", "on:", "(")
BINDING_PREFIXES = ("v-bind:", "bind:", "[attr.", "[(", "[", ":", "?", ".")
INTERPOLATIONS = ("{{", "{%", "<%", "<?", "${", HOLE)
LITERAL = lazy(r"""\s{0,99}(?:(-?\d{1,9})|true|(["'`])((?:(?!\2)[^\\$\n]){0,200})\2)\s{0,99}\Z""")


def normalise(written: str) -> tuple[str, bool]:
    """An attribute's name in HTML, and whether its value is script: `@click.once` -> `onclick`, `[open]` -> `open`."""
    name = written.lower()
    if name[:1].isalpha() and ":" not in name:
        return JSX_NAMES.get(name, name), name.startswith("v-")
    for prefix in EVENT_PREFIXES:
        if name.startswith(prefix):
            return "on" + name[len(prefix) :].rstrip(")").replace("|", ".").partition(".")[0], True
    for prefix in BINDING_PREFIXES:
        if name.startswith(prefix):
            name = name[len(prefix) :].rstrip(")]")
            return JSX_NAMES.get(name, name if prefix == "[" else name.partition(".")[0]), True
    return name, name.startswith(("*", "v-"))


class Attribute:
    """Its value, without quotes or braces, is source[value_offset:value_end]."""

    def __init__(self, source: str, written: str, offset: int, span: tuple[int, int], *, braced: bool = False) -> None:
        self.source = source
        self.written = written
        self.offset = offset
        self.value_offset, self.value_end = span
        self.braced = braced
        self.name, has_binding = normalise(written)
        self.is_bound = braced or has_binding
        self.is_interpolated = False

    @property
    def raw(self) -> str:
        return self.source[self.value_offset : self.value_end]

    @property
    def value(self) -> str | None:
        """None if it is computed at run time. `{1}`, `{true}` and `{"lazy"}` are as good as literals."""
        if not self.is_bound:
            raw = self.raw
            return None if self.is_interpolated or any(mark in raw for mark in INTERPOLATIONS) else raw
        literal = LITERAL.match(self.source, self.value_offset, self.value_end)
        return literal[1] or literal[3] or "" if literal else None

    @property
    def expression(self) -> str:
        return self.raw.strip() if self.value is None else ""

    def close(self, end: int) -> None:
        """End a value in braces. In Svelte and Astro, `{open}` is short for `open={open}`."""
        self.value_end = max(end, self.value_offset)
        if not self.written and end - self.value_offset < 40 and self.raw.isidentifier():
            self.name = self.raw.lower()


class Element:
    """`offset` is its `<`, `open_end` follows its opening tag, and `end` follows all of it."""

    def __init__(self, written: str, offset: int, syntax: str) -> None:
        self.written = written
        self.syntax = syntax
        self.is_component = syntax not in HTML_SYNTAXES and (not written[:1].islower() or "." in written)
        self.name = written if self.is_component else written.lower()
        self.offset = self.open_end = self.end = offset
        self.attributes: list[Attribute] = []
        self.parent: Element | None = None
        self.children: list[Element] = []

    def adopt(self, child: Element) -> None:
        child.parent = self
        self.children.append(child)

    @property
    def has_spread(self) -> bool:
        """Whether it may have attributes that aren't written here."""
        return any(attribute.name in ("", "v-bind") for attribute in self.attributes)

    def get(self, name: str) -> Attribute | None:
        for attribute in self.attributes:
            if attribute.name == name:
                return attribute
        return None

    def value(self, name: str) -> str | None:
        """None if the attribute is absent or computed."""
        attribute = self.get(name)
        return attribute.value if attribute else None

    def ancestors(self) -> Iterator[Element]:
        element = self.parent
        for _ in range(MOST_ANCESTORS):
            if not element:
                return
            yield element
            element = element.parent

    def descendants(self) -> Iterator[Element]:
        pending = self.children[::-1]
        while pending:
            yield (element := pending.pop())
            pending += element.children[::-1]


def merge_trees(elements: list[Element]) -> list[Element]:
    """Put the elements of several lexers in file order. One inside another's expression becomes its child."""
    elements = sorted(elements, key=lambda element: element.offset)
    around: list[Element] = []
    adopters = set()
    for element in elements:
        while around and around[-1].end <= element.offset:
            around.pop()
        if around and not element.parent and element.offset >= around[-1].open_end:
            around[-1].adopt(element)
            adopters.add(around[-1])
        around.append(element)
    for element in adopters:
        element.children.sort(key=lambda child: child.offset)
    return elements
