from eval.browser.pixels import WHITE, count, near, painted, pixel
from eval.browser.styles import restyle, without

NATIVE = "CSS.supports('clip-path', 'shape(from 0 0, line to 1px 1px)')"
BREAK = {"  clip-path: shape(\n": "  --unused: shape(\n"}
TEAL, PHOTO = (15, 118, 110), (40, 90, 160)


def assert_curved(page):
    image = painted(page, ".hero")
    assert near(pixel(image, image.width / 2, image.height - 5), TEAL)
    for x in (3, image.width - 4):
        assert pixel(image, x, image.height - 40) == WHITE
        assert near(pixel(image, x, image.height - 52), TEAL)
    box = page.rect(".hero")
    assert page.js("!document.elementFromPoint(args[0], args[1]).closest('.hero')", box["left"] + 3, box["bottom"] - 5)


def check(page):
    assert_curved(page)
    restyle(page, "body", "width", "400px")
    assert_curved(page)
    without(page, "shape(")
    assert_curved(page)

    page.wait(lambda: near(pixel(painted(page, "img"), 80, 80), PHOTO))
    heart = painted(page, ".portrait", margin=3)
    assert pixel(heart, 83, 25) == pixel(heart, 15, 150) == WHITE
    page.press("tab")
    assert count(painted(page, ".portrait", margin=3), WHITE) < count(heart, WHITE) - 400

    page.run("$('.hero').insertAdjacentHTML('beforeend', '<a href=/>Ports</a>')")
    assert page.style(".hero a", "color") == "rgb(255, 255, 255)"

    page.run("""const photo = $('.portrait img');
        photo.src = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="300" height="100"/>';
        photo.style.height = 'auto';
        await photo.decode();""")
    assert page.rect(".portrait img")["height"] == 160, "under a reset, a wide photo shrinks the shape"
