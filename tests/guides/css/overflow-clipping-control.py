from eval.browser.pixels import WHITE, near, painted, pixel

NATIVE = "CSS.supports('overflow-clip-margin', 'content-box')"
BREAK = {".bleed { overflow-clip-margin: 12px; }": ""}
ART, MAT = (15, 118, 110), (221, 221, 221)


def at_edges(page, frame, outwards):
    """The colours this far outside the middle of each side."""
    image = painted(page, frame, margin=16)
    offset, x, y = 16 - outwards, image.width / 2, image.height / 2
    points = [(offset, y), (image.width - 1 - offset, y), (x, offset), (x, image.height - 1 - offset)]
    return [pixel(image, *point) for point in points]


def check(page):
    assert all(near(colour, ART) for colour in at_edges(page, ".bleed", 10))
    assert set(at_edges(page, ".bleed", 14)) == {WHITE}
    assert all(near(colour, MAT if page.native else ART) for colour in at_edges(page, ".matted", -8))
    assert set(at_edges(page, ".matted", 2)) == {WHITE}
    assert page.js("($('.matted').scrollLeft = 20, $('.matted').scrollLeft)") == 0

    page.run("$('body').style = 'display: flex; flex-direction: column; height: 20px'")
    assert page.rect(".art")["height"] == 160, "it keeps its height in a crowded column"

    page.run("$('body').style = ''; $('.matted .art').style = 'position: absolute; width: 400px; height: 60px'")
    frame = page.rect(".matted")
    beside = frame["right"] + 20, frame["top"] + 40
    assert not page.js("document.elementFromPoint(args[0], args[1]).matches('.art')", *beside)

    page.run("$('head').insertAdjacentHTML('beforeend', '<style>* { box-sizing: border-box; }</style>')")
    assert all(near(colour, ART) for colour in at_edges(page, ".bleed", 10)), "a reset shrinks the artwork"
