from eval.browser.pixels import count, painted
from eval.browser.styles import emulate

NATIVE = "CSS.supports('scrollbar-color', 'auto')"
BREAK = {"scrollbar-color: var(--thumb) var(--track);": ""}
THUMB, TRACK = (79, 70, 229), (224, 231, 255)


def scrollbar(page):
    image = painted(page, ".log")
    return image.crop((page.js("$('.log').clientWidth"), 0, image.width, image.height))


def check(page):
    thin = scrollbar(page)
    assert 0 < thin.width <= 11
    assert count(thin, THUMB) > 50 and count(thin, TRACK) > 200

    page.press("tab", "arrow_down")
    page.until("$('.log').scrollTop > 0")

    if page.engine == "chromium":
        emulate(page, "prefers-contrast", "more")
        strong = scrollbar(page)
        assert strong.width > thin.width
        assert count(strong, (0, 0, 0)) > 200 and count(strong, THUMB) == 0
