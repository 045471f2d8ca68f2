NATIVE = "CSS.supports('position', 'sticky')"
BREAK = {"thead { position: sticky;": "thead { position: relative;"}
TEXT_AT = "document.elementFromPoint(args[0], args[1]).textContent"


def sticks_to_the_page(page, overflow):
    page.run(
        "$('.scroller').style.cssText = `max-block-size: none; margin-block-end: 200vh; overflow: ${args[0]}`", overflow
    )
    page.run("scrollTo(0, 80)")
    page.frames()
    return abs(page.rect("thead")["top"]) < 1


def check(page):
    page.js("$('.scroller').scrollTo(999, 999)")
    page.until("$('.scroller').scrollTop > 50 && $('.scroller').scrollLeft > 50")
    box = page.rect(".scroller")
    left, top = box["left"], box["top"]
    assert page.js(TEXT_AT, left + 10, top + 10) == "Shop"
    assert page.js(TEXT_AT, left + 330, top + 10) == "Q3"
    assert page.js(TEXT_AT, left + 10, page.rect("tbody tr:last-child")["top"] + 10) == "York"
    edge = round(page.rect("thead")["bottom"])
    image = page.screenshot()
    assert (118, 118, 118) in [image.getpixel((int(left) + 200, y)) for y in range(edge - 2, edge + 1)]

    page.run("$('.scroller').style.width = '20rem'; $('.scroller').scrollTo(999, 999)")
    assert page.rect("a")["right"] < page.rect("tbody th")["right"]
    page.press("tab", "tab")
    assert page.focused("a")
    page.wait(lambda: page.rect("a")["top"] >= page.rect("thead")["bottom"])
    page.wait(lambda: page.rect("a")["left"] >= page.rect("tbody th")["right"])

    assert sticks_to_the_page(page, "clip")
    assert sticks_to_the_page(page, "auto clip") == (page.engine == "chromium")
