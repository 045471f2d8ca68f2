"""Code as people type it gets the verdict of its weakest, most specific part, and never a false "use it"."""

import pytest

from skill.compat.mapping.mapper import keys_in_code
from skill.compat.reply import Reply
from skill.compat.store import Store
from skill.compat.targets import parse_target
from skill.errors import SkillError

STORE = Store()
# Code, then the end of the key that it must be answered with when no browser is assumed to have anything.
MEANINGS = """
<div popover="hint">                              popover.hint
contenteditable="plaintext-only"                  contenteditable.plaintext-only
<td rowspan="0">                                  td.rowspan.rowspan_zero
<a href="sms:123">                                href.href_sms
<div hidden="until-found">                        hidden.until-found
<DIV HIDDEN=UNTIL-FOUND>                          hidden.until-found
closedby="any"                                    dialog.closedby
<input type="date" list="days">                   type_date.list
<svg><feDropShadow dx="1"/></svg>                 feDropShadow.dx
<div onScrollEnd={go} />                          Element.scrollend_event
<textarea style={{ fieldSizing: 'content' }} />   field-sizing.content
width: attr(data-w px)                            attr.type_function
rgb(from red r g b / 50%)                         rgb.relative_syntax
background: linear-gradient(in oklch, red, blue)  linear-gradient.interpolation_color_space
width: calc(100px / 2px * 1em)                    calc.typed_division_produces_unitless_number
content: "a" / "b"                                content.alt_text
align-items: safe center                          align-items.safe
padding: 10cqi                                    container_query_length_units
font-display: swap                                font-face.font-display
@media (width >= 600px)                           media.range_syntax
@media (400px <= width <= 700px)                  media.range_syntax
(prefers-reduced-transparency: reduce)            media.prefers-reduced-transparency
@container card                                   container-query_optional
li:nth-child(2 of .a)                             nth-child.of_syntax
details::details-content                          selectors.details-content
@media (min-width: 1px) { a { top: 1cqi } }       container_query_length_units
.a { .b { color: red } }                          selectors.nesting
?.                                                optional_chaining
a ||= b                                           logical_or_assignment
import.meta.resolve                               import_meta.resolve
import a from './a.json' with { type: 'json' }    import_attributes.type_json
using file = get()                                statements.using
class A { #a; static {} }                         static.initialization_blocks
/(?<=a)b/                                         lookbehind_assertion
/[a--b]/v                                         RegExp.unicodeSets
items.toSorted()                                  Array.toSorted
.toSorted((a, b) => a.name - b.name)              Array.toSorted
map.values().filter(f)                            Iterator.filter
new Set(a).union(b)                               Set.union
Temporal.Now.instant()                            Temporal.Now.instant
for await (const a of (await fetch(b)).body) {}   ReadableStream.@@asyncIterator
requestIdleCallback(f)                            Window.requestIdleCallback
(await navigator.gpu.requestAdapter()).info       GPUAdapter.info
el.showPopover({ source })                        showPopover.options_source_parameter
new Error('a', { cause })                         Error.options_cause_parameter
new CompressionStream('brotli')                   CompressionStream.brotli
el.addEventListener('scrollend', f)               Element.scrollend_event
el.popover = 'hint'                               HTMLElement.popover.hint
el.style.fieldSizing = 'content'                  field-sizing.content
document.querySelector(':has(a)')                 selectors.has
"""


def ask(typed, target="widely"):
    return Reply(typed, parse_target(target, STORE), STORE, lambda keys, features: [])


def verdict(typed, target="widely"):
    return ask(typed, target).as_fields()["meets_target"]


@pytest.mark.parametrize(("typed", "ending"), [line.rsplit(maxsplit=1) for line in MEANINGS.strip().splitlines()])
def test_code_is_answered_with_its_most_specific_key(typed, ending):
    fields = ask(typed, "chrome 1, firefox 1, safari 1").as_fields()
    assert fields["id"].endswith(f".{ending}")
    assert fields["meets_target"] is False


@pytest.mark.parametrize(
    "typed",
    [
        *("gap: 1rem", "justify-content: center", "items.toSorted()", "@media (width >= 600px)", "?.", "a:hover"),
        *("import.meta.resolve", "cursor: pointer", "-webkit-line-clamp", "await fetch(url)", "cache.get(user.name)"),
        "items.map((item) => getState(item))",
        "display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3",
        "-webkit-user-select: none; user-select: none",
        '<meta name="viewport" content="width=device-width">',
    ],
)
def test_everyday_code_is_found_and_passes(typed):
    assert verdict(typed) is True


@pytest.mark.parametrize("typed", ["gap", "gap: 1rem"])
def test_a_property_whose_layouts_differ_says_both(typed):
    assert verdict(typed, "safari 13") is None
    assert ask(typed, "safari 13").as_text().splitlines()[1:3] == [
        "  css.properties.gap.flex_context: needs a fallback in Safari before 14.1",
        "  css.properties.gap.grid_context: use it",
    ]


def test_a_rule_that_names_its_layout_gets_one_verdict():
    assert [verdict(f"a {{ display: {layout}; gap: 0 }}", "safari 13") for layout in ("grid", "flex")] == [True, False]


def test_a_name_means_the_property_first():
    assert ask("overflow").as_fields()["id"] == "css.properties.overflow"
    candidates = ask("overflow", "safari 13").as_fields()["candidates"]
    assert [each["id"] for each in candidates] == ["css.properties.overflow", "overflow"]


def test_a_shorthand_gets_the_verdict_of_the_longhand_that_it_sets():
    assert [verdict(f"transition: opacity 1s {more}", "safari 17") for more in ("", "allow-discrete")] == [True, False]


def test_an_unknown_start_cannot_be_told():
    assert verdict("paint-order", "firefox 60") is None
    assert "can't tell" in ask("paint-order", "firefox 60").as_text()


def test_a_harmless_absence_is_named_but_is_no_pass():
    fields = ask("text-wrap: balance", "safari 16").as_fields()
    assert (fields["meets_target"], fields["harmless"]) == (False, True)
    assert fields["verdict"] == "missing in Safari before 17.5, but harmless there"


def test_a_feature_with_a_script_that_throws_is_not_harmless():
    assert ask("view-transitions", "safari 16").as_fields()["harmless"] is False


def test_a_prefixed_name_has_the_support_of_what_was_typed():
    assert [verdict(f"{prefix}backdrop-filter: none", "safari 16") for prefix in ("-webkit-", "")] == [True, False]
    assert verdict("-webkit-backdrop-filter: none", "firefox 130") is False


def test_a_snippet_names_its_weakest_part():
    reply = ask("a:has(b) { text-wrap: balance; color: light-dark(red, blue) }", "safari 16")
    assert reply.as_fields()["id"] == "css.types.color.light-dark"
    assert "weakest part, light-dark()" in reply.as_text()


def test_the_weakest_part_is_not_named_again_among_the_others():
    assert "weakest part, attr().\n" in ask("width: attr(data-w px)").as_text()
    assert "Others fall short too: field-sizing" in ask("width: attr(data-w px); field-sizing: content").as_text()


def test_an_attribute_whose_elements_differ_lists_them():
    candidates = ask('loading="lazy"').as_fields()["candidates"]
    assert {each["id"].split(".")[2]: each["meets_target"] for each in candidates}.items() >= {
        ("img", True),
        ("video", False),
    }


@pytest.mark.parametrize(
    "typed",
    [
        *("@(hover)", "display: masonry", "height: 100foo", "color: shade(red)", "a:hovered", "@media (hover: maybe)"),
        *("color: color-mix(in bogus, red, blue)", "top: env(nothing)", "@font-face { nothing: 1 }", "<selectlist>"),
        *(
            '<div contenteditable="bogus">',
            "<div invoketarget=a>",
            "navigator.bogus()",
            "Array.bogus()",
            "fetch(a, { b: 1 })",
        ),
    ],
)
def test_an_unknown_part_is_refused_in_one_line(typed):
    with pytest.raises(SkillError, match=r"^No feature .* The data has no [^\n]*$"):
        ask(typed)


@pytest.mark.parametrize("typed", ["display: run-in", "color: device-cmyk(0 0 0 1)", "a::-moz-focus-inner", "a |> b"])
def test_a_part_that_the_data_does_not_track_cannot_be_told(typed):
    assert verdict(typed) is None
    assert "can't tell" in ask(typed).as_text()


def test_a_failing_part_decides_even_beside_an_unknown_one():
    assert verdict("a { field-sizing: content; colour: red }", "safari 16") is False


def test_code_blocks_give_their_certain_keys():
    blocks = [("html", "<dialog closedby=any>"), ("js", "const { share } = a; share(); URL.parse(b)"), ("sh", "ls")]
    keys = keys_in_code(blocks, STORE)
    assert keys[:2] == ["html.elements.dialog", "html.elements.dialog.closedby"]
    assert [key for key in keys if key.startswith("api.")] == ["api.URL", "api.URL.parse_static"]


@pytest.mark.parametrize(
    ("css", "is_listed"),
    [
        ("-webkit-line-clamp: 2", False),
        ("-webkit-user-select: none; user-select: none", False),
        ("user-select: none", True),
        ("-webkit-backdrop-filter: none", True),
    ],
)
def test_a_guides_keys_leave_out_what_works_everywhere_by_its_prefix(css, is_listed):
    assert bool(keys_in_code([("css", f"a {{ {css} }}")], STORE)) == is_listed


@pytest.mark.parametrize(
    "code", ["order: attr(data-i type(<integer>))", 'background: image-set("a" type("image/png"))']
)
def test_a_nested_type_function_needs_no_more_than_its_parent(code):
    assert verdict(code, "chrome 133")
