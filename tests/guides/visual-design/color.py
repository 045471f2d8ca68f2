from eval.browser.pixels import computed_colour, contrast, luminance, painted, pixel, text_contrast
from eval.browser.styles import emulate, restyle, without

NATIVE = "CSS.supports('color', 'oklch(from red l c h)')"
BREAK = {"color-mix(in oklab, var(--brand) 70%, black)": "var(--brand)"}


def background(page, selector):
    return computed_colour(page, selector, "background-color")


def assert_palette(page, channel):
    tint, base = background(page, ".notice"), background(page, "button")
    shade = computed_colour(page, ".notice", "color")
    assert luminance(tint) > luminance(base) > luminance(shade)
    assert all(colour.index(max(colour)) == channel for colour in (tint, base, shade))
    assert min(text_contrast(page, ".notice"), text_contrast(page, "button")) >= 4.5


def check(page):
    assert_palette(page, channel=2)
    restyle(page, ".notice", "--brand", "#b91c1c")
    assert_palette(page, channel=0)
    without(page, "oklch(from")
    assert_palette(page, channel=0)

    page.run("document.documentElement.style.colorScheme = 'dark'; $('p').innerHTML += ' <a href=/>Plans</a>'")
    assert contrast(computed_colour(page, "a", "color"), background(page, ".notice")) >= 4.5
    page.run("document.documentElement.style.colorScheme = ''")

    page.hover("button")
    page.wait(lambda: background(page, "button") == computed_colour(page, ".notice", "color"))

    if page.engine == "chromium":
        emulate(page, "forced-colors", "active")
        for selector in (".notice", "button"):
            image = painted(page, selector)
            assert contrast(pixel(image, 0, 12), pixel(image, 6, 12)) > 3

    page.goto()
    page.run("$('button').disabled = true")
    page.hover("button")
    assert background(page, "button") != computed_colour(page, ".notice", "color"), "a disabled button answers to hover"
    assert float(page.style("button", "opacity")) < 1, "a disabled button looks enabled"
