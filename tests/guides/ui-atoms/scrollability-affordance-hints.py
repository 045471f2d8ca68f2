NATIVE = "CSS.supports('container-type', 'scroll-state')"
BREAK = {"container-type: scroll-state; ": ""}


def shadows(page):
    box, picture = page.rect(".terms"), page.screenshot()
    return tuple(picture.getpixel((14, int(y)))[0] < 220 for y in (box["top"] + 2, box["bottom"] - 3))


def check(page):
    page.run("$('.content').style.cssText = 'position: relative; background: white'")  # would cover a hint
    for top, expected in ((0, (False, True)), (30, (True, True)), (999, (True, False))):
        page.run("$('.terms').scrollTop = args[0]", top)
        page.wait(lambda expected=expected: shadows(page) == expected)
    page.run("$('.content').replaceChildren($('p'))")
    page.wait(lambda: shadows(page) == (False, False))
