"""Container and media queries that never match, and containers that break their own layout."""

from __future__ import annotations

from ....syntax.css.rules import Declaration, Rule
from ....syntax.patterns import lazy
from ...context import File
from ..cascade import declared, elements_for, value_in
from ..css_text import calls, subject
from ..project import sees_all_styles
from ..trap import Places, trap

SIZE_QUERY = lazy(r"(?<![\w-])(?:m(?:in|ax)-)?(?:width|height|inline-size|block-size)\b")
# In a sheet, a style object or a Tailwind class.
MAKES_CONTAINER = lazy(
    r"""container-?[tT]ype|container["']?\s{0,9}:[^;{}]{0,80}size|["'`\s:]@container(?!\s+[^{"'`]{0,80}\()"""
)
CONTENT_SIZES = ("fit-content", "max-content", "min-content")


def size_queries(file: File) -> list[Rule]:
    queries = [rule for rule in file.source.rules if rule.at == "container"]
    return [rule for rule in queries if SIZE_QUERY.search(rule.code) and "style(" not in rule.code]


def size_containers(file: File) -> list[Declaration]:
    types = [each for each in declared(file, "container-type") if "size" in each.value]
    return types + [each for each in declared(file, "container") if "size" in each.value.partition("/")[2]]


def containers_in_project(file: File) -> int:
    return sum(len(MAKES_CONTAINER.findall(each.text)) for each in file.project_files() if "container" in each.text)


@trap(
    "This never matches: nothing in the project is a size container.",
    "Give an ancestor container-type: inline-size.",
    "size-aware-styling#do",
)
def container_query_without_container(file: File) -> Places:
    queries = size_queries(file)
    if queries and not MAKES_CONTAINER.search(file.text) and sees_all_styles(file) and not containers_in_project(file):
        yield queries[0]


@trap(
    "A container query styles the container's descendants, so it can't match {} itself.",
    "Make a wrapper the container.",
    "size-aware-styling#do",
)
def container_queries_itself(file: File) -> Places:
    containers = size_containers(file)
    selectors = containers[0].parent.full_selectors if len(containers) == 1 else []
    if len(selectors) != 1 or not subject(selectors[0]):
        return
    elements = elements_for(file, containers[0].parent)
    if any(ancestor in elements for element in elements for ancestor in element.ancestors()):
        return
    inside = [rule for query in size_queries(file) for rule in (query, *query.rules)]
    own = [rule for rule in inside if rule.declarations and rule.full_selectors == selectors]
    if own and containers_in_project(file) == 1:
        yield from ((rule, selectors[0]) for rule in own)


@trap(
    "container: {} only names the container, so size queries pass it over.",
    "Write container-type: {}.",
    "size-aware-styling#do",
)
def container_shorthand_without_name(file: File) -> Places:
    return ((each, each.value) for each in declared(file, "container") if each.value in ("inline-size", "size"))


@trap(
    "A size container ignores its content, so a width of {} collapses it.",
    "Give it a definite width, or make its parent the container.",
    "size-aware-styling#do-not",
)
def container_collapses(file: File) -> Places:
    for container in size_containers(file):
        rule = container.parent
        width = value_in(rule, "width") or value_in(rule, "inline-size")
        if width in CONTENT_SIZES and not any(name.startswith(("min-", "contain-", "flex")) for name in rule.by_name):
            yield container, width


@trap(
    "Size containment turns subgrid off, so these tracks don't line up.",
    "Put container-type on another element.",
    "css-layout#do-not",
)
def subgrid_on_container(file: File) -> Places:
    for container in size_containers(file):
        if any("subgrid" in value_in(container.parent, f"grid-template-{axis}") for axis in ("rows", "columns")):
            yield container


@trap("var() is invalid in a media query, which then never matches.", "Write the value itself.", "responsive-design#do")
def variable_in_query(file: File) -> Places:
    for rule in file.source.rules:
        if (
            rule.at == "media"
            and "var(" in rule.code
            and not any("postcss" in name and "variables" in name for name in file.project.dependencies)
        ):
            yield rule


@trap(
    "style() can query only custom properties, so {} never matches.",
    "Set a custom property beside it, and query that.",
    "design-token-reactivity#do-not",
)
def style_query_on_property(file: File) -> Places:
    for rule in file.source.rules:
        for query in calls(rule.code, "style") if rule.at == "container" else ():
            name, colon, _ = query.strip().partition(":")
            if colon and name[:1].isalpha() and name.replace("-", "").isalpha():
                yield rule, name
