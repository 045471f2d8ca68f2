from eval.browser.pixels import WHITE, computed_colour, text_contrast
from eval.browser.styles import without

NATIVE = "CSS.supports('color', 'contrast-color(red)')"
BREAK = {"contrast-color(var(--fill))": "white"}
BLACK = (0, 0, 0)
TEXT_FOR = {"#000080": WHITE, "#ffff00": BLACK, "#777777": BLACK, "#737373": WHITE, "#ff0000": BLACK}


def text_on(page, fill):
    # The colour chooser is a system window that no driver reaches.
    page.run("$('#picker').value = args[0]; $('#picker').dispatchEvent(new Event('input'));", fill)
    assert text_contrast(page, ".tag") >= 4.5, fill
    return computed_colour(page, ".tag", "color")


def check(page):
    page.run("$('#picker').value = '#ff0000'; dispatchEvent(new PageTransitionEvent('pageshow'))")
    page.wait(lambda: computed_colour(page, ".tag", "background-color") == (255, 0, 0), "a restored value shows")
    assert {fill: text_on(page, fill) for fill in TEXT_FOR} == TEXT_FOR
    without(page, "contrast-color(")
    assert {fill: text_on(page, fill) for fill in TEXT_FOR} == TEXT_FOR
    without(page, "color(from")
    assert text_on(page, "#000080") == BLACK

    page.goto()
    page.run(
        "await new Promise(done => setTimeout(done)); $('#picker').value = '#ff0000'; await import('/example.js?late')"
    )
    assert page.style(".tag", "--fill") == "#ff0000", "a late script misses pageshow"

    page.run("$('.tag').append(' and more words'.repeat(30))")
    assert page.js("$('.tag').getClientRects().length") == 1, "a wrapped tag's lines overlap"

    page.run("document.head.insertAdjacentHTML('beforeend', '<style>.tag:hover { --fill: navy }</style>')")
    page.hover(".tag")
    page.wait(lambda: computed_colour(page, ".tag", "color") == WHITE, "a hover rule changes the fill")

    page.goto()
    page.run("$('.tag').innerHTML = '<a href=/review>Review</a>'")
    assert computed_colour(page, ".tag a", "color") == WHITE, "a link keeps its own colour"
