from eval.browser.styles import restyle

NATIVE = "CSS.supports('text-wrap', 'pretty')"
BREAK = {"clamp(1.75rem, 1.25rem + 2vw, 3rem)": "40px"}


def size(page, selector):
    return float(page.style(selector, "font-size").removesuffix("px"))


def check(page):
    wide = size(page, "h1")
    assert page.rect(".prose")["width"] < 700
    assert page.rect("p + p")["top"] - page.rect("p")["bottom"] == 24

    page.resize(560)
    narrow = size(page, "h1")
    assert 28 <= narrow < wide <= 48
    restyle(page, "html", "font-size", "32px")
    assert size(page, "p") == 32 and size(page, "h1") > 1.6 * narrow

    page.run("$('p').append('x'.repeat(200));")
    assert page.js("$('html').scrollWidth <= $('html').clientWidth")
    page.run("$('body').style = 'display: flex; flex-direction: column'")
    assert page.js("$('html').scrollWidth <= $('html').clientWidth"), "a long word widens it in a flex column"
    page.run("$('body').style = 'display: grid; grid-template-columns: 1fr'")
    assert page.js("$('html').scrollWidth <= $('html').clientWidth"), "a long word widens it in a grid"
