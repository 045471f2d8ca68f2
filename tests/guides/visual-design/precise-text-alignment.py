from eval.browser.pixels import ink, painted
from eval.browser.styles import restyle

NATIVE = "CSS.supports('text-box', 'trim-both cap alphabetic')"
BREAK = {"text-box: trim-start cap alphabetic;": "", "{ text-box: trim-both cap alphabetic; }": "{}"}


def check(page):
    slack = 1.5 if page.native else 3
    restyle(page, "button", "border", "none")
    restyle(page, "button", "color", "black")
    for family in ("Arial", "Times New Roman"):
        restyle(page, "button", "font-family", family)
        restyle(page, "h2", "font-family", family)
        button = painted(page, "button")
        _, top, _, bottom = ink(button.crop((40, 0, button.width, button.height)))
        assert abs(top - 16) <= slack and abs(button.height - bottom - 16) <= slack, (top, bottom, button.height)

        profile = painted(page, ".profile", margin=8)
        assert abs(ink(profile.crop((180, 0, profile.width, profile.height)))[1] - 8) <= slack

    page.run("$('.action').hidden = true")
    assert page.style(".action", "display") == "none"
    page.run("document.body.style.width = '300px'; $('h2').textContent = 'THE WATERMILL'")
    assert page.js("$('.profile').scrollWidth") <= 300, "the heading spills out on a phone"
