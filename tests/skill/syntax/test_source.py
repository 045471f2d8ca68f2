"""Every dialect gives the same trees and tokens, at the file's own offsets."""

import pytest
import tinycss2
from hypothesis import given, settings
from hypothesis import strategies as st

from skill.syntax.dialects import BY_EXTENSION, dialect_of
from skill.syntax.source import Source

DIALECTS = sorted({*BY_EXTENSION.values(), "angular"})
FRAGMENTS = [
    *"\"'`/\\<>{}()[]=;:,&@\n İ",
    *("//", "/*", "*/", "${", "#{", "{{", "}}", "<!--", "-->", "</", "/>", "---", "url(", "a:b", "@media ", "?."),
    *("<div ", "</div>", "<p>", "<script>", "</script>", "<style>", "</style>", "style=", ":style=", "style={{"),
    *("css`", "html`", "styled.a", "css({", "@Component({template:", "styles:[", "style:a=", "!important"),
]


def declared(text, dialect):
    return [(each.name, each.value) for each in Source(text, dialect).declarations]


@pytest.mark.parametrize(
    ("dialect", "text"),
    [
        ("css", "a { /* x: y; */ FIELD-SIZING : content !important }"),
        ("scss", "$a: 1; // b: c;\n@mixin m { a { &-b { field-sizing: content; @include n($c: 1); } } }"),
        ("less", "@a: 1; .m(@b; @c) { .@{a}-b { field-sizing: content; .n(); } }"),
        ("html", "<p>a { b: c }</p><style>a { field-sizing: content }</style>"),
        ("html", "<p STYLE='field-sizing: content'>"),
        ("vue", "<template><p :style=\"{ fieldSizing: 'content' }\" /></template>"),
        ("svelte", '<p style:field-sizing="content">{a < b}</p>'),
        ("astro", "---\nconst a = '<style>b{c:d}</style>'\n---\n<style>a { field-sizing: content }</style>"),
        ("angular", "<p [ngStyle]=\"{'field-sizing': 'content'}\"></p>"),
        ("jsx", "const a = <p style={{ ...rest, fieldSizing: 'content' }} />"),
        ("jsx", "const A = styled(B).attrs({ a: 1 })<{ b: C<D> }>`${mixin}\n field-sizing: content;`"),
        ("jsx", "const a = <style jsx>{`a { field-sizing: content }`}</style>"),
        ("ts", "static styles = css`:host { field-sizing: content }`; const b = `c { d: e }`"),
        ("ts", "html`<p style='field-sizing: content'>${a}</p>`"),
        ("ts", "export const a = style({ '&:hover': { fieldSizing: 'content' } }); other({ b: 'c' })"),
        ("ts", "const a: CSSProperties = { fieldSizing: 'content' }"),
        ("ts", "@Component({ selector: 'a', styles: [`a { field-sizing: content }`] }) class A {}"),
        ("ts", "@Component({ styles: 'a { field-sizing: content }' }) class A {}"),
    ],
)
def test_a_declaration_is_found_wherever_css_is_written(dialect, text):
    (declaration,) = Source(text, dialect).declarations
    assert (declaration.name, declaration.value, declaration.dynamic) == ("field-sizing", "content", False)
    assert text.startswith("content", declaration.value_offset)


@pytest.mark.parametrize(
    ("dialect", "text"),
    [
        ("scss", "a { top: #{$b}px }"),
        ("less", "a { top: @b }"),
        ("jsx", "css`top: ${(p) => { return p.b; }}px;`"),
        ("jsx", "x = <a style={{ top: b ? 1 : 2 }} />"),
        ("svelte", '<a style="top: {b}px" />'),
        ("angular", '<a [style.top.px]="b"></a>'),
    ],
)
def test_a_computed_value_is_dynamic(dialect, text):
    assert [(each.name, each.dynamic) for each in Source(text, dialect).declarations] == [("top", True)]


def test_semicolons_and_braces_inside_a_value_end_nothing():
    text = "a { b: url(data:x;y); c: '};'; d: if(media(print): 1; else: 2); e: f }"
    assert [name for name, _ in declared(text, "css")] == ["b", "c", "d", "e"]


def test_rules_know_their_parents_and_their_order():
    source = Source("@import 'a';\na, :is(b, c) { top: 0; @media (hover) { &:hover, d { top: 1 } } left: 0 }", "css")
    statement, outer, media, inner = source.rules
    assert (statement.at, statement.has_block, media.at, media.prelude) == ("import", False, "media", "(hover)")
    assert outer.children == [outer.get("top"), media, outer.get("left")]
    assert list(inner.ancestors()) == [media, outer]
    assert inner.full_selectors == ["a:hover", "a d", ":is(b, c):hover", ":is(b, c) d"]
    assert source.line_of(inner.offset) == 2


@pytest.mark.parametrize(
    ("dialect", "text"),
    [
        ("html", "<DIALOG><br><P POPOVER=hint id='{{ a }}' onclick=go()></dialog><hr>"),
        ("jsx", "x = <><dialog><br />{a && <p popover={'hint'} id={a} onClick={go} />}</dialog><hr /></>"),
        ("vue", '<dialog><br><p :popover="\'hint\'" v-bind:id="a" @click.once="go" /></dialog><hr>'),
        ("svelte", '<dialog><br>{#if a}<p popover="hint" {id} on:click|once={go} />{/if}</dialog><hr>'),
        ("astro", '<dialog><br>{a.map(() => <p popover="hint" id={a} onclick="go()"></p>)}</dialog><hr>'),
        ("angular", '<dialog><br><p popover="hint" [attr.id]="a" (click)="go()"></p></dialog><hr>'),
        ("ts", 'html`<dialog><br>${html`<p popover="hint" .id=${a} @click=${() => a > b}></p>`}</dialog><hr>`'),
        ("ts", '@Component({template: `<dialog><br><p popover="hint" [id]="a" (click)="b"></p></dialog><hr>`})'),
    ],
)
def test_every_dialect_gives_the_same_elements(dialect, text):
    dialog, br, p, hr = (element for element in Source(text, dialect).elements if not element.is_component)
    assert (dialog.name, dialog.children, p.parent) == ("dialog", [br, p], dialog)
    assert hr.parent is not dialog
    assert [attribute.name for attribute in p.attributes] == ["popover", "id", "onclick"]
    assert (p.value("popover"), p.value("id"), p.has_spread) == ("hint", None, False)
    assert text[p.offset : p.offset + 2].lower() == "<p"
    assert text[dialog.end - 7 : dialog.end] == "dialog>"


def test_optional_closing_tags_are_implied():
    ul, *items = Source("<ul><li>a<li>b</b></ul>", "html").elements
    assert ul.children == items


def test_components_and_spreads_are_told_apart():
    outer, icon = Source("x = <Dialog {...props} icon={<svg />} />", "jsx").elements
    assert (outer.is_component, outer.has_spread, outer.get("icon").expression) == (True, True, "<svg />")
    assert (icon.is_component, icon.parent) == (False, None)


def test_tokens_leave_out_comments_and_pair_brackets():
    script = Source("a?.b(/[)]/g, `c${d}`, 1.5e-3) // e", "jsx").script
    texts = [token.text for token in script.tokens]
    assert texts == ["a", "?.", "b", "(", "/[)]/", "g", ",", "`c", "${", "d", "}", "`", ",", "1.5e-3", ")"]
    assert (script.partner(3), script.opener(9), len(script.items(3))) == (14, 8, 3)


def test_comments_of_every_language_are_listed():
    text = "<!-- a --><style>/* b */</style><script>// c\nx = <p>d</p></script>"
    assert [text[start:end] for start, end in Source(text, "html").comments] == ["<!-- a -->", "/* b */", "// c"]


def test_dialects_go_by_the_file_name():
    names = ["A.LESS", "a.component.html", "a.astro", "a.sass", "css"]
    assert [dialect_of(name) for name in names] == ["less", "angular", "astro", None, None]


VALUES = st.sampled_from(["0", "'a;}'", "url(a;b)", "f(a, g(b))", '"\\""', "a /* ; */", "1 !important"])
BLOCKS = st.lists(st.tuples(st.sampled_from(["top", "--a", "-webkit-b"]), VALUES), max_size=4)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(BLOCKS, max_size=4))
def test_declarations_agree_with_an_independent_parser(blocks):
    text = "".join(f"a[b='{{'] {{ {';'.join(f'{name}: {value}' for name, value in block)} }}" for block in blocks)
    expected = [
        (each.name, each.important)
        for rule in tinycss2.parse_stylesheet(text)
        for each in tinycss2.parse_blocks_contents(rule.content, skip_whitespace=True, skip_comments=True)
    ]
    assert [(each.name, each.important) for each in Source(text, "css").declarations] == expected


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_broken_source_keeps_every_offset(text):
    for dialect in DIALECTS:
        source = Source(text, dialect)
        assert len(source.script.code) == len(text)
        assert all(text.startswith(token.text, token.offset) for token in source.script.tokens)
        assert source.script.offsets == sorted(set(source.script.offsets))
        assert all(text[element.offset] == "<" and element.end <= len(text) for element in source.elements)
        assert all(0 <= rule.offset <= rule.end <= len(text) for rule in source.rules)
        assert all(len(each.code) == len(each.value) for each in source.declarations)
        assert all(text[start] in "</" for start, _ in source.comments)


@pytest.mark.parametrize(
    ("dialect", "opening"),
    [("css", "a{b:c;"), ("html", "<b>"), ("jsx", "<b>{"), ("ts", "html`<b>${"), ("ts", "css({a:")],
)
def test_deep_nesting_does_not_overflow(dialect, opening):
    source = Source(f"x = {opening * 3000} </b>", dialect)
    assert source.rules or source.elements
    assert all(len(list(node.ancestors())) <= 64 for node in (*source.rules[-1:], *source.elements[-1:]))
