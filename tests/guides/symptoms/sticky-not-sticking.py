NATIVE = "CSS.supports('overflow', 'clip')"
BREAK = {"overflow-x: clip": "overflow-x: hidden"}


def check(page):
    page.run("$('.manual-text').scrollIntoView({block: 'center'})")
    page.until("$('.manual-contents').getBoundingClientRect().top - $('.manual').getBoundingClientRect().top > 200")
    assert page.rect(".manual-contents")["top"] >= 0
    page.run("$('.manual-text').textContent = 'w'.repeat(400)")
    assert page.js("$('.manual-text').scrollWidth === $('.manual-text').clientWidth"), "a long word is cut off"
    page.run("$('.manual-contents').style.padding = '1rem'; $('.manual-contents').innerHTML = '<p>Part</p>'.repeat(60)")
    assert page.rect(".manual-contents")["bottom"] <= page.js("innerHeight")
