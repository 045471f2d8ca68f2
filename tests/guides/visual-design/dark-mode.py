from eval.browser.pixels import computed_colour, luminance, text_contrast
from eval.browser.styles import emulate, without

NATIVE = "CSS.supports('color', 'light-dark(white, black)')"
BREAK = {":root { color-scheme: light dark;": ":root { color-scheme: light;"}


def assert_scheme(page, *, dark):
    for selector, expected in {"html": dark, "input": dark, "pre": True, "p.surface": False}.items():
        assert (luminance(computed_colour(page, selector, "background-color")) < 0.2) == expected, selector
        assert text_contrast(page, selector) > 7, selector


def check(page):
    assert_scheme(page, dark=False)
    if page.engine == "chromium":
        emulate(page, "prefers-color-scheme", "dark")
        assert_scheme(page, dark=True)
    page.run("$('html').dataset.scheme = 'light';")
    assert_scheme(page, dark=False)
    page.run("$('html').dataset.scheme = 'dark';")
    assert_scheme(page, dark=True)
    page.axe()

    without(page, "light-dark(")
    assert_scheme(page, dark=True)
    page.run("delete $('html').dataset.scheme;")

    page.run("$('code').append(' --force'.repeat(40), 'x'.repeat(300));")
    assert page.js("$('pre').scrollWidth === $('pre').clientWidth"), "a long line leaves its dark background"

    page.goto()
    page.run("$('html').style.cssText = '--surface: white; --text: black';")  # resolved at the root, as after a build
    assert luminance(computed_colour(page, "pre", "background-color")) < 0.2
    page.run("$('html').style.cssText = '';")
