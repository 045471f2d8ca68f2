NATIVE = "CSS.supports('width', 'stretch')"
BREAK = {"width: stretch;": "width: 100%;"}
TEXT_OFFSET = "$('.sheet strong').getBoundingClientRect().top - $('.sheet-message').getBoundingClientRect().top"


def check(page):
    assert abs(page.js("$('.sheet').clientWidth") - page.rect(".sheet-action")["width"] - 32) < 1
    assert page.js(TEXT_OFFSET) > 20
