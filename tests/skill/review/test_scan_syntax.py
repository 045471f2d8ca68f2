"""Code is told from comments, strings, prose and deliberate fallbacks in every dialect."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skill.review.legacy.matching import Scanner
from skill.review.legacy.rules import load_rules
from skill.syntax.layers import DIALECTS, split_layers

SCANNER = Scanner(load_rules())
XHR = "new XMLHttpRequest()"
FRAGMENTS = [
    *"\"'`/\\<>{}()=;\n İ",
    *("//", "/*", "*/", "${", "<!--", "-->", "</", "/>", "<div ", "<script>", "</script>", "<style>", "style=", "url("),
    *("onclick=", "eval(a)", "outline:none;", "@supports ", "if (!window.a) ", "else", "<a>", "</a>"),
]
INERT_SCRIPT = ["// eval(a)\n", "/* ' */", "'eval(a) \"'", '"\\" eval(a)"', "`eval(a) ${'`'} ${{a}.a}`", "/['\"`/]/g"]
INERT_SCRIPT += ["a / b / c", "(a) / 2", "i++ / 2", "a < b", "1 << a", "<p a='>'>Don't eval(a) {a} <b/></p>", "<></>"]


def found(source, dialect):
    return [finding.rule.id for finding in SCANNER.scan(source, dialect)]


@pytest.mark.parametrize(
    ("dialect", "source", "rules"),
    [
        ("jsx", "`a ${eval(a)} b`", ["eval"]),
        ("jsx", "out.innerHTML = a // location.hash", []),
        ("jsx", "const a = <p title='eval(a)'>It's {eval(a)}</p>", ["eval"]),
        ("jsx", "return <div className='card' onClick={() => a > b}>Go</div>", ["div-button"]),
        ("jsx", "return <><Div onClick={go} /><div onClick={go} {...props} /></>", []),
        ("jsx", "return <input tabIndex={2} />", ["positive-tabindex"]),
        ("jsx", "const f = <T,>(a: T) => eval(a); const b = <br />", ["eval"]),
        ("ts", "const a = <div>b; eval(a)", ["eval"]),
        ("html", "<p>Don't call eval(a) or write a { outline: none; }</p>", []),
        ("html", '<script type="text/template"><center>eval(a)</script><textarea><center></textarea>', []),
        ("html", "<a title='<center> onclick=\"a\"'>", []),
        ("html", "<DIV OnClick=go()><b STYLE='TEXT-INDENT:-999PX'>", ["div-button", "text-indent-hiding"]),
        ("html", "<script>/* unclosed</script><script>eval(a)</script>", ["eval"]),
        ("vue", '<template><span @click.once="go" /><div @click.stop /><Font /></template>', ["div-button"]),
        ("vue", '<style lang="scss">a { &:focus { outline: 0 } }</style>', ["outline-none"]),
        ("svelte", "{#if a <center}<div on:click={() => a > eval(b)}>It's</div>{/if}", ["div-button", "eval"]),
        ("scss", "// a { outline: none; }\na { content: 'outline: none;'; }", []),
        ("scss", "a { background: url(//a.example/a.png); grid-gap: 0; }", ["grid-gap"]),
        ("css", "a { content: ''; } b { clear: both; }", []),
        ("css", "@supports not (display: grid) { @media print { a { float: left; width: 50%; } } }", []),
        ("css", "@supports (color: red) { a { color: red; } } a:focus { outline: none; }", ["outline-none"]),
        ("jsx", f"if (!('a' in window)) {{ run(() => {{ {XHR} }}) }}", []),
        ("jsx", f"if (!CSS.supports('a: b')) {XHR}", []),
        ("jsx", f"if (typeof Request === 'undefined') {{ {XHR} }}", []),
        ("jsx", f"if (navigator.sendBeacon) {{ send() }} else {{ {XHR} }}", []),
        ("jsx", f"if (window.fetch) return fetch(a);\n{XHR}", []),
        ("jsx", f"return window.fetch !== void 0 ? fetch(a) : {XHR}", []),
        ("jsx", f"if ('serviceWorker' in navigator) {{ {XHR} }}", ["xhr"]),
        ("jsx", f"if (!('a' in window)) {{ patch() }} {XHR}", ["xhr"]),
        ("jsx", f"if (!ready) {{ {XHR} }} fetch(a)", ["xhr"]),
        ("jsx", "structuredClone(a); JSON.parse(JSON.stringify(b))", ["json-clone"]),
        ("jsx", "if (!window.JSON) { eval(a) }", ["eval"]),
    ],
)
def test_only_live_code_is_a_finding(dialect, source, rules):
    assert found(source, dialect) == rules


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(INERT_SCRIPT), max_size=8))
def test_no_run_of_literals_hides_or_invents_a_finding(pieces):
    source = "".join(f"x = {piece};\n" for piece in pieces)
    findings = SCANNER.scan(f"{source}eval(b);", "jsx")
    assert [(finding.rule.id, finding.line) for finding in findings] == [("eval", source.count("\n") + 1)]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_broken_source_keeps_every_offset(source):
    for dialect in set(DIALECTS.values()):
        for layer in split_layers(source, dialect):
            assert len(layer.raw) == len(layer.text) == len(layer.code)
            assert layer.language == "html" or len(layer.raw) - len(source) in (0, 1)
        assert all(1 <= finding.line <= source.count("\n") + 1 for finding in SCANNER.scan(source, dialect))


@pytest.mark.parametrize("opening", ["{", "`${", "<a>{"])
def test_deep_nesting_does_not_overflow(opening):
    assert found(f"x = {opening * 5000}{XHR} </a>", "jsx") == ["xhr"]
