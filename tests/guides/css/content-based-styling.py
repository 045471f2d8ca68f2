from eval.browser.pixels import WHITE, luminance, painted, pixel

NATIVE = "CSS.supports('selector(:has(*))')"
BREAK = {":has(": ":is("}


def check(page):
    assert page.rect(".story h2")["left"] > page.rect(".story img")["right"]
    full_width = page.rect(".story + .story h2")["width"]
    page.run("$('img').hidden = true;")
    assert page.rect(".story h2")["width"] == full_width
    page.run("$('img').remove();")
    assert page.rect(".story h2")["width"] == full_width

    page.press("tab", "space")
    assert luminance(pixel(painted(page, ".story"), 4, 4)) < 0.05
    assert pixel(painted(page, ".story + .story"), 4, 4) == WHITE

    page.run("$('.story').hidden = true;")
    assert not page.visible(".story")
