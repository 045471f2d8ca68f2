from PIL import ImageChops

from eval.browser.pixels import painted

NATIVE = "'switch' in HTMLInputElement.prototype"
BREAK = {' role="switch" switch>': ">"}


def thumb_side(page, colour=(255, 255, 255)):
    image = painted(page, "input")
    return [image.getpixel((x, image.height // 2)) == colour for x in (12, image.width - 12)]


def check(page):
    box = page.rect("input")
    assert box["width"] > box["height"] * 1.4
    assert page.find("input").aria_role == "switch"
    off = painted(page, "input")
    assert page.native or thumb_side(page) == [True, False]
    page.press("tab", "space")
    assert page.js("$('input').checked")
    page.js("$('input').blur()")
    page.wait(lambda: ImageChops.difference(off, painted(page, "input")).getbbox())
    if not page.native:
        page.wait(lambda: thumb_side(page) == [False, True])
    page.click("label")
    assert not page.js("$('input').checked")
    if page.engine == "chromium" and not page.native:
        page.cdp("Emulation.setEmulatedMedia", features=[{"name": "forced-colors", "value": "active"}])
        page.wait(lambda: thumb_side(page, (0, 0, 0)) == [True, False])
        page.cdp("Emulation.setEmulatedMedia", media="print")
        assert page.style("input", "appearance") == "auto", "without backgrounds, nothing would be printed"
        assert page.style("input", "visibility", "::before") == "hidden"
        page.cdp("Emulation.setEmulatedMedia", media="")
