from eval.browser.styles import restyle

NATIVE = "CSS.supports('inline-size', 'calc-size(auto, size)')"
BREAK = {"calc-size(max-content, clamp(8rem, round(up, size, 4rem), 20rem))": "max-content"}
WIDTHS = "$$('li').map(item => item.getBoundingClientRect().width)"


def check(page):
    short, middle, long = page.js(WIDTHS)
    assert short == 128 < middle < long == 320
    assert (middle % 64 == 0) == page.native
    page.run("$('li').textContent = $('li + li').textContent;")
    assert page.js(WIDTHS)[0] == middle
    restyle(page, ".labels", "width", "100px")
    assert page.js(WIDTHS) == [100, 100, 100]
    page.run("$('li').textContent = 'x'.repeat(70);")
    assert page.js("$('li').scrollWidth") <= 100
