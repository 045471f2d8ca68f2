NATIVE = "CSS.supports('width', 'stretch')"
BREAK = {"width: stretch;": "width: 100%;"}
TEXT_OFFSET = "$('.sheet strong').getBoundingClientRect().top - $('.sheet-message').getBoundingClientRect().top"


def check(page):
    assert abs(page.js("$('.sheet').clientWidth") - page.rect(".sheet-action")["width"] - 32) < 1
    assert page.js(TEXT_OFFSET) > 20

    page.run("$('body').style.width = '250px'; $('.sheet strong').textContent = 'empty'.repeat(15)")
    assert page.rect(".sheet")["width"] == 250
    assert page.js("$('.sheet').scrollWidth") <= 250
    page.run("$('.sheet-action').hidden = true")
    assert not page.visible(".sheet-action")

    page.run("$('body').style.width = 'fit-content'")
    assert page.rect("body")["width"] == 288, "a parent that fits its content grows past the sheet"
