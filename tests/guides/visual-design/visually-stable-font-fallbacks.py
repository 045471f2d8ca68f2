from eval.browser.pixels import ink, painted
from eval.browser.styles import restyle

NATIVE = "CSS.supports('font-size-adjust', '0.5')"
BREAK = {"font-size-adjust: 0.546;": ""}
# Large flat-topped letters, so that one pixel is one percent of the size.
SAMPLES = """
const [code, span] = [$('code'), document.createElement('span')];
code.textContent = span.textContent = 'z';
$('p').replaceChildren(span, ' ', code);
$('p').style.fontSize = '100px';
await document.fonts.load('100px Inter');
"""


def x_height(page, selector):
    _, top, _, bottom = ink(painted(page, selector))
    return bottom - top


def check(page):
    page.run(SAMPLES)
    loaded = x_height(page, "span")
    assert abs(x_height(page, "code") - loaded) <= 2

    restyle(page, "p", "font-family", "'Times New Roman'")
    assert abs(x_height(page, "span") - loaded) <= 2
    restyle(page, "p", "font-size-adjust", "none")
    assert x_height(page, "span") < loaded - 5
    restyle(page, "p", "font-family", "Inter")
    assert abs(x_height(page, "span") - loaded) <= 1
