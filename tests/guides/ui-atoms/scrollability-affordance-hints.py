NATIVE = "CSS.supports('container-type', 'scroll-state')"
BREAK = {"container-type: scroll-state; ": ""}
SECOND = '<div id="second" class="terms" tabindex="0"><div class="content" style="height: 900px"></div></div>'
COVER = '<header style="position: fixed; inset: 0; z-index: 1; background: white"></header>'


def shadows(page):
    box, picture = page.rect(".terms"), page.screenshot()
    return tuple(picture.getpixel((14, int(y)))[0] < 220 for y in (box["top"] + 2, box["bottom"] - 3))


def check(page):
    page.run("$('.content').style.cssText = 'position: relative; background: white'")  # would cover a hint
    for top, expected in ((0, (False, True)), (30, (True, True)), (999, (True, False))):
        page.run("$('.terms').scrollTop = args[0]", top)
        page.wait(lambda expected=expected: shadows(page) == expected)
    page.run("$('.content').style.background = 'black'")
    assert page.screenshot().getpixel((14, int(page.rect(".terms")["top"]) + 2))[0] > 40
    page.run("$('.content').style.background = 'white'; document.body.insertAdjacentHTML('afterbegin', args[0])", COVER)
    assert shadows(page) == (False, False)
    page.run("$('header').remove()")
    page.run("$('.content').replaceChildren($('p'))")
    page.wait(lambda: shadows(page) == (False, False))

    page.run("document.body.insertAdjacentHTML('beforeend', args[0]); await import('/example.js?two')", SECOND)
    page.wait(lambda: page.style("#second", "opacity", "::after") == "1", "a second box has its hint")

    page.run("$('.content').style.cssText = 'width: 4000px; height: 900px'; $('.terms').scrollTo(2000, 300)")
    page.wait(lambda: shadows(page)[0], "the top hint after a sideways scroll")
