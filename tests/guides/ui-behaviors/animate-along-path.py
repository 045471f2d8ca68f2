NATIVE = "CSS.supports('offset-path', 'path(\"M0 0\")')"
BREAK = {"    offset-path: path('M20 80 Q100 0 180 80');\n": ""}
PLACE = """
const [route, parcel] = [$('.route'), $(args[0])].map(shape => shape.getBoundingClientRect());
return [parcel.x + parcel.width / 2 - route.x, parcel.y + parcel.height / 2 - route.y].map(n => n * 200 / route.width);
"""


def is_at(page, x, y, shape=".parcel"):
    found = page.run(PLACE, shape)
    return abs(found[0] - x) < 2 and abs(found[1] - y) < 2


def check(page):
    assert is_at(page, 20, 80, ".depot"), "the depot turned round its own centre"
    page.wait(lambda: is_at(page, 180, 80), "the parcel arrives")
    if page.native:
        page.run("$('.parcel').style.cssText = 'animation: none; offset-distance: 50%'")
        page.wait(lambda: is_at(page, 100, 40), "the parcel is at the top of the curve")
