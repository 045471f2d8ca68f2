NATIVE = "CSS.supports('overflow', 'clip')"
BREAK = {"overflow-x: clip": "overflow-x: hidden"}


def check(page):
    page.run("$('.manual-text').scrollIntoView({block: 'center'})")
    page.until("$('.manual-contents').getBoundingClientRect().top - $('.manual').getBoundingClientRect().top > 200")
    assert page.rect(".manual-contents")["top"] >= 0
