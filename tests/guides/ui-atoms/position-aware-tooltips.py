from eval.browser.styles import click_then_shift

NATIVE = "CSS.supports('container-type', 'anchored')"
BREAK = {"container-type: anchored;": ""}
EXEMPT = {"built": "The guide says to keep this CSS out of the build, which refuses `anchored()`."}
WITHOUT = ["css.properties.anchor-name", "css.properties.container-type.anchored"]


def assert_attached(page, above):
    page.frames(4)
    button, tip = page.rect("button"), page.rect("#tip")
    gap_top, gap_bottom = (tip["bottom"], button["top"]) if above else (button["bottom"], tip["top"])
    assert abs(gap_bottom - gap_top - 8) < 1, (above, button["top"], tip["top"])

    picture, middle = page.screenshot(), int(button["left"] + button["width"] / 2)
    upper, lower = (
        sum(picture.getpixel((x, round(y))) == (0, 0, 128) for x in range(middle - 12, middle + 12))
        for y in (gap_top + 1, gap_bottom - 2)
    )
    if page.native:
        assert upper > lower + 5 if above else lower > upper + 5
    else:
        assert upper == lower == 0


def check(page):
    # In a form, a button with no type submits instead of opening its popover.
    page.run("const form = document.createElement('form'); form.append(...$$('.help')); document.body.prepend(form)")
    # Another button in the wrapper must not attract the arrow.
    page.run("$('.help').insertAdjacentHTML('beforeend', '<button type=button>Scan card</button>')")
    page.run("document.body.style.minHeight = '300vh'")
    # The first opening, on a scrolled page.
    page.run("$('.help').style.margin = '300px'; scrollTo(0, 290)")
    page.click("button")
    page.until("$('#tip:popover-open')")
    assert_attached(page, above=False)
    page.press("escape")
    page.run("scrollTo(0, 0)")
    for margin, above in (("0", False), ("300px", True)):
        page.run("$('.help').style.margin = args[0]", margin)
        page.click("button")
        page.until("$('#tip:popover-open')")
        assert_attached(page, above)
        page.axe()
        page.press("escape")

    page.click("button")
    page.until("$('#tip:popover-open')")
    assert_attached(page, above=True)
    page.run("scrollTo(0, 80)")
    assert_attached(page, above=True)
    page.run("scrollTo(0, 290)")
    assert_attached(page, above=False)
    # At the right edge, a rounded width must not make short text wrap onto the button.
    page.press("escape")
    page.run("$('#tip').textContent = 'Hides it from your inbox'; $('.help').style.margin = 0")
    page.run("$('button').style.cssText = 'position: fixed; bottom: 30px; right: 30px; width: 24px; overflow: clip'")
    page.click("button")
    page.until("$('#tip:popover-open')")
    page.frames(4)
    assert page.rect("#tip")["bottom"] <= page.rect("button")["top"]

    page.press("escape")
    page.run("$('button').style.cssText = ''; $('.help').style.cssText = 'margin: 300px; white-space: nowrap'")
    page.run("scrollTo(0, 0); $('#tip').textContent = 'x'.repeat(60); $('#tip').showPopover()")
    assert_attached(page, above=True)
    assert page.js("$('#tip').scrollWidth === $('#tip').clientWidth")
    page.run("scrollTo(0, 700)")
    page.wait(lambda: page.rect("#tip")["bottom"] < 0, "the bubble leaves with its button")

    page.run("$('#tip').innerHTML = '<a href=/cards>More</a>'")
    assert page.style("#tip a", "color") == "rgb(255, 255, 255)", "a link is blue on navy"

    page.goto()
    click_then_shift(page, "button")
    page.wait(lambda: abs(page.rect("button")["top"] - page.rect("#tip")["bottom"] - 8) < 1, "it follows")


fallback = check
