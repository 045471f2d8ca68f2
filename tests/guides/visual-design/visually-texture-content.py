from eval.browser.pixels import WHITE, count, painted
from eval.browser.styles import emulate

NATIVE = "CSS.supports('mask-image', 'none')"
BREAK = {"mask: url(wear.svg) 0 0 / 160px;": ""}
INK = (139, 26, 26)


def inked(page):
    """The share of the stamp's top border that is solid."""
    stamp = painted(page, ".stamp")
    border = stamp.crop((2, 1, stamp.width - 2, 8))
    assert count(border, WHITE, tolerance=3) == 0
    return count(border, INK, tolerance=25) / (border.width * border.height)


def check(page):
    page.wait(lambda: 0.6 < inked(page) < 0.95, "the stamp is partly worn")
    darkest, lightest = painted(page, ".paper").crop((0, 0, 300, 24)).convert("L").getextrema()
    assert 4 < lightest - darkest < 40

    if page.engine == "chromium":
        emulate(page, "prefers-contrast", "more")
        assert inked(page) == 1

    page.run("$('.paper').style.width = '200px'; $('.stamp').textContent = 'Confidential'")
    assert page.rect(".stamp")["right"] < page.rect(".paper")["right"]

    page.run("$('.paper').insertAdjacentHTML('beforeend', '<a href=/terms>Terms</a>')")
    on_light = page.style(".paper a", "color")
    page.run("$('html').style.colorScheme = 'dark'")
    assert page.style(".paper a", "color") == on_light, "a dark page's pale link is lost on the paper"
    page.run("$('html').style.colorScheme = ''")

    page.goto()
    one_line = page.rect(".stamp")["height"]
    page.run("$('.paper').style.cssText = 'display: flex; align-items: center'")
    page.run("$('.paper').append('Checked and passed for payment. '.repeat(20))")
    assert abs(page.rect(".stamp")["height"] - one_line) < 1, "text beside the stamp splits its word"

    page.goto()
    page.run("$('.paper').style.width = '200px'")
    page.run("$('.paper').innerHTML = '<a href=/file><span class=stamp>Top secret file</span></a>'")
    assert page.js("$('.stamp').getClientRects().length") == 1, "a span's border breaks across its lines"
