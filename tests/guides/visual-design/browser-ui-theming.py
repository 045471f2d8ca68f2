from eval.browser.pixels import computed_colour, count, near, painted, pixel
from eval.browser.styles import restyle

NATIVE = "CSS.supports('accent-color', 'red')"
BREAK = {"accent-color: var(--brand);": ""}
LIGHT, DARK = (162, 28, 175), (240, 171, 252)
PHOTO = '<img src="photo.jpg" alt="A pier" width="80" height="60"> Thank you.'


def shows(page, selector, colour):
    return count(painted(page, selector), colour, tolerance=25) > 15


def check(page):
    assert not shows(page, "[type=checkbox]", LIGHT)
    page.press("tab", "space", "tab", "tab", "tab")
    for control in ("[type=checkbox]", "[type=radio]", "[type=range]", "progress"):
        assert shows(page, control, LIGHT), control
    assert computed_colour(page, "[name=name]", "caret-color") == LIGHT

    assert not shows(page, "p", LIGHT)
    page.run("document.activeElement.blur(); getSelection().selectAllChildren($('p'));")
    assert shows(page, "p", LIGHT)

    restyle(page, "html", "color-scheme", "dark")
    assert shows(page, "[type=checkbox]", DARK)
    assert shows(page, "p", DARK), "the selection is faded"
    restyle(page, "html", "color-scheme", "")

    page.run("$('p').insertAdjacentHTML('beforeend', args[0]); await $('img').decode();", PHOTO)
    page.run("getSelection().selectAllChildren($('p'))")
    assert not near(pixel(painted(page, "img"), 40, 30), LIGHT, tolerance=25), "the selection hides a picture"
