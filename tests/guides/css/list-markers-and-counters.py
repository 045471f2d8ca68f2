NATIVE = "'CSSCounterStyleRule' in window"
BREAK = {"list-style: step;": ""}
MARKER_WIDTH = """
const item = $('.steps li'), text = new Range();
item.style.listStylePosition = 'inside';
text.selectNodeContents(item);
const [outer, inner] = [item, text].map(box => box.getBoundingClientRect());
return Math.max(inner.left - outer.left, 0);
"""


def check(page):
    assert page.style(".steps li", "font-weight", "::marker") == "700"
    page.run("$('.steps').dir = 'ltr'")
    assert (page.run(MARKER_WIDTH) > 40) == page.native
