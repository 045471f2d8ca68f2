from eval.browser.pixels import near, painted, pixel
from eval.browser.styles import emulate, restyle

NATIVE = "CSS.supports('color', '--any()')"
BREAK = {"@function --stripes": "@function --unused"}


def bands(page, banner, tone):
    """Whether the full tone is painted at 4, 12 and 28 pixels from the left."""
    image = painted(page, banner)
    return [near(pixel(image, x, 4), tone) for x in (4, 12, 28)]


def check(page):
    plain = not page.native
    assert bands(page, ".draft", (252, 211, 77)) == [True, plain, plain]
    assert bands(page, ".expired", (252, 165, 165)) == [True, True, plain]
    restyle(page, ".draft", "--tone", "rgb(100, 200, 255)")
    assert bands(page, ".draft", (100, 200, 255)) == [True, plain, plain]

    if page.native:
        restyle(page, ".expired", "background-image", "--stripes(var(--tone), red)")
        assert bands(page, ".expired", (252, 165, 165)) == [True, False, False]
    if page.engine == "chromium":
        emulate(page, "prefers-contrast", "more")
        assert bands(page, ".draft", (100, 200, 255)) == [plain] * 3
