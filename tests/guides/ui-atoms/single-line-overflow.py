from PIL import ImageChops

from eval.browser.pixels import painted

NATIVE = "CSS.supports('text-overflow', 'ellipsis')"
BREAK = {" min-inline-size: 0;": ""}


def check(page):
    assert page.rect(".ending")["right"] <= page.rect("details")["right"] + 1
    assert page.rect("table")["width"] <= 288
    assert page.js("$$('.cut').every(text => text.scrollWidth > text.clientWidth && text.clientHeight === 24)")
    with_ellipsis = painted(page, ".name")
    page.js("$('.cut').style.textOverflow = 'clip'")
    page.wait(lambda: ImageChops.difference(with_ellipsis, painted(page, ".name")).getbbox())

    page.js("$('nav a').focus()")
    page.press("tab", "tab")
    assert page.focused("nav a:last-child")
    page.wait(lambda: page.rect("nav a:last-child")["right"] <= page.rect("nav")["right"] + 1)
    page.press("tab", "enter")
    page.wait(lambda: page.visible("details p"))
    assert page.text("details p") == page.text(".name")
    page.run("for (const text of $$('.cut, details p')) text.textContent = 'x'.repeat(500)")
    assert page.js("document.documentElement.scrollWidth <= innerWidth")
    page.run("document.body.insertAdjacentHTML('beforeend', '<nav id=site aria-label=Site><a href=/>Home</a></nav>')")
    assert page.rect("#site")["width"] > 288
    # An app shell's column must not squash it.
    page.run("document.body.style.cssText = 'display: flex; flex-direction: column; height: 10px'")
    assert page.rect(".folders")["height"] >= 48
    assert page.js("$('.folders').scrollHeight <= $('.folders').clientHeight")
    assert page.style("th", "text-align") == "start"
    # Beside a logo on a phone it must shrink.
    page.goto()
    page.run("$('body').innerHTML = `<header><b>Logo</b>${$('.folders').outerHTML}</header>`")
    page.run("$('header').style = 'display: flex; width: 320px'; $('b').style = 'flex: 0 0 100px'")
    assert page.rect(".folders")["right"] <= page.rect("header")["right"] + 1
    # Going back along the row shows each link whole too.
    page.goto()
    page.js("$('summary').focus()")
    for position in (3, 2, 1):
        page.press("shift+tab")
        assert page.focused(f"nav a:nth-child({position})")
        page.wait(lambda: page.rect(":focus")["left"] >= page.rect("nav")["left"] - 1)
        page.wait(lambda: page.rect(":focus")["right"] <= page.rect("nav")["right"] + 1)
    page.run("$('td:last-child').textContent = '2026-09-28T10:30:00'")
    assert page.js("$('td:last-child').scrollWidth <= $('td:last-child').clientWidth"), "a long date spills out"
    # WebKit drops a smooth scroll that starts during focusin.
    page.run("$('.folders').style.scrollBehavior = 'smooth'; $('.folders').scrollTo({left: 0, behavior: 'instant'})")
    page.press("tab")
    assert page.focused("nav a:nth-child(2)")
    page.wait(lambda: page.js("$('.folders').scrollLeft") > 20, "a smooth row to center its focused link")
