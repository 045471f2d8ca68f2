from eval.browser.pixels import computed_colour, contrast, near, painted, pixel
from eval.browser.styles import without

NATIVE = "CSS.supports('background', 'linear-gradient(in oklch, red, blue)')"
BREAK = {" in oklch": ""}
DARK, LIGHT = (34, 34, 34), (238, 238, 238)
# A dark point and a light point of each pattern.
PATTERNS = {
    ".stripes": [(20, 40), (28, 40)],
    ".checks": [(28, 20), (20, 20)],
    ".dots": [(24, 24), (17, 17)],
}


def middle_saturation(page):
    middle = pixel(painted(page, ".vivid"), 48, 48)
    return max(middle) - min(middle)


def check(page):
    assert middle_saturation(page) > 100
    for selector, (dark, light) in PATTERNS.items():
        image = painted(page, selector)
        assert near(pixel(image, *dark), DARK) and near(pixel(image, *light), LIGHT), selector

    pie = painted(page, ".pie")  # a near-black slice would vanish on a dark page, and the rest would read as used
    assert near(pixel(pie, 70, 30), (37, 99, 235)) and near(pixel(pie, 70, 70), LIGHT)
    assert "25%" in page.js("$('.gallery').innerText")  # forced colors leave nothing of the pie itself

    assert page.style(".glass", "border-top-style") == "solid"  # its only edge in forced colors

    shadow = painted(page, ".raised", margin=20)
    assert pixel(shadow, 69, 119) < pixel(shadow, 69, 130) < (255, 255, 255)
    red, green, blue = pixel(painted(page, ".tinted"), 48, 48)
    assert 120 > red > green > blue

    if page.engine == "chromium":
        glass = painted(page, ".glass")
        assert near(pixel(glass, 36, 60), pixel(glass, 44, 60))  # a dark and a light stripe, blurred together

    without(page, "in oklch")
    assert near(pixel(painted(page, ".vivid"), 48, 48), (128, 128, 128))

    if page.engine == "chromium":
        dark_forced = [{"name": "forced-colors", "value": "active"}, {"name": "prefers-color-scheme", "value": "dark"}]
        page.cdp("Emulation.setEmulatedMedia", features=dark_forced)
        photo = pixel(painted(page, ".tinted"), 48, 48)
        page.cdp("Emulation.setEmulatedMedia", features=[])
        assert min(photo) > 40, "the photo is black in dark forced colors"

    page.run("document.documentElement.style.colorScheme = 'dark'; $('.glass').innerHTML += ' <a href=/>More</a>'")
    assert contrast(computed_colour(page, "a", "color"), pixel(painted(page, ".glass"), 48, 80)) >= 4.5
    page.run("document.documentElement.style.colorScheme = ''")

    page.run("document.body.append($('.tinted'))")
    assert page.rect(".tinted img") == page.rect(".tinted"), "bare tint shows beside the photo"
