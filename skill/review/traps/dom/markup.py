"""HTML that doesn't parse or behave as it reads."""

from __future__ import annotations

from ....syntax.patterns import lazy
from ...context import File
from ..cascade import local_styles, sets_any
from ..scripts import calls_of, positions
from ..templates import having, is_native, is_whole_page, keyword, named
from ..trap import Places, trap

BOOLEANS = ("inert", "hidden", "open", "disabled", "checked", "required", "readonly", "autofocus", "autoplay", "muted")
NEXT_IS_CONTENT = lazy(r"\s*(?:<[a-zA-Z]|[^<\s])")
CALL = lazy(r"\s*(?:return\s+)?([\w$]+)\(")


@trap("HTML ignores the slash, so <{}> stays open and swallows what follows.", "Write </{}>.", "html#do-not")
def self_closed_element(file: File) -> Places:
    for element in file.source.elements if is_whole_page(file) else ():
        if "-" in element.name and element.syntax == "html" and file.text.endswith("/>", 0, element.open_end):
            in_foreign = any(each.name in ("svg", "math", "template", "script") for each in element.ancestors())
            if not in_foreign and NEXT_IS_CONTENT.match(file.text, element.open_end):
                yield element, element.name


@trap(
    "A <summary> that isn't a direct child of <details> is hidden with the content.",
    "Move the wrapper inside the summary.",
    "accordion#do-not",
)
def summary_not_a_child(file: File) -> Places:
    for summary in named(file, "summary"):
        wrapper = summary.parent
        if (
            wrapper
            and is_native(wrapper)
            and wrapper.name not in ("details", "template", "slot")
            and wrapper.parent
            and wrapper.parent.name == "details"
        ):
            yield summary


@trap(
    "Opening this <details> closes the one around it, which has the same name.",
    "Give the inner group its own name.",
    "accordion#do-not",
)
def details_nested_same_name(file: File) -> Places:
    for details in named(file, "details"):
        name = details.value("name")
        if name and any(each.name == "details" and each.value("name") == name for each in details.ancestors()):
            yield details


@trap('hidden="until-found" doesn\'t hide an inline element.', "Use a block.", "search-hidden-content#do-not")
def until_found_on_inline(file: File) -> Places:
    for span in named(file, "span"):
        is_styled = span.get("class") or span.get("id") or sets_any(local_styles(file, span), "display")
        if keyword(span, "hidden") == "until-found" and not is_styled:
            yield span


@trap('{}="false" turns {} on: only its absence means false.', "Leave the attribute out, or bind it.", "html#do")
def boolean_attribute_false(file: File) -> Places:
    for element, attribute in having(file, *BOOLEANS):
        # An Angular directive can take the attribute as its input, and read the text.
        if (
            attribute.value == "false"
            and not attribute.is_bound
            and element.syntax != "angular"
            and file.project.framework != "angular"
        ):
            yield attribute, attribute.name


@trap(
    "{}() is declared in a module, so this attribute can't see it.",
    "Use addEventListener() in the module.",
    "import-maps-es-modules#do-not",
)
def handler_calls_module_function(file: File) -> Places:
    if file.source.dialect != "html":
        return
    script = file.source.script
    modules = [each for each in named(file, "script") if keyword(each, "type") == "module"][:20]
    if not modules or any(calls_of(script, "assign")):
        return

    def is_private(name: str) -> bool:
        uses = positions(script, name)[:100]
        declared = [script.at(use).offset for use in uses if script.at(use - 1).text in ("function", "const")]
        is_exposed = any(script.at(use - 1).text == "." for use in uses)
        in_modules = all(any(each.offset < offset < each.end for each in modules) for offset in declared)
        return bool(declared) and in_modules and not is_exposed

    for element in file.source.elements:
        for attribute in element.attributes:
            if attribute.written.startswith("on") and (call := CALL.match(attribute.raw)) and is_private(call[1]):
                yield attribute, call[1]
