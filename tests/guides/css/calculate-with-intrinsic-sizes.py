from eval.browser.styles import restyle

NATIVE = "CSS.supports('inline-size', 'calc-size(auto, size)')"
BREAK = {"calc-size(fit-content, clamp(8rem, round(up, size, 4rem), 20rem))": "max-content"}
WIDTHS = "$$('li').map(item => item.getBoundingClientRect().width)"


def check(page):
    short, middle, long = page.js(WIDTHS)
    assert short == 128 < middle < long == 320
    assert (middle % 64 == 0) == page.native
    page.run("$('li').textContent = $('li + li').textContent;")
    assert page.js(WIDTHS)[0] == middle
    restyle(page, ".labels", "width", "150px")
    assert page.js(WIDTHS) == [150, 150, 150]
    page.run("$('li').textContent = 'x'.repeat(70);")
    assert page.js("$('li').scrollWidth") <= 150

    restyle(page, ".labels", "width", "fit-content")
    page.run("for (const item of $$('li')) item.textContent = 'New';")
    assert page.rect(".labels")["width"] == 3 * 128

    page.goto()
    page.run("document.body.appendChild(document.createElement('div')).append($('.labels'))")
    for layout in ("flex", "flex; flex-direction: column; align-items: center", "grid; place-items: center"):
        page.run("$('.labels').parentElement.style.cssText = `width: 288px; display: ${args[0]}`", layout)
        assert max(page.js(WIDTHS)) == 288, layout
    page.run("$('.labels').parentElement.style.cssText = 'display: table; width: 288px'")
    assert max(page.js(WIDTHS)) == 288, "a label widens a table"
