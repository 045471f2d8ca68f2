NATIVE = "CSS.supports('translate', '0')"
BREAK = {"translate: -50% -50%;": "transform: translate(-50%, -50%);", "{ scale: 1.2; }": "{ transform: scale(1.2); }"}


def settled(page):
    page.run("for (const animation of document.getAnimations()) animation.finish();")
    box, stage = page.rect(".pin"), page.rect(".stage")
    assert abs(box["left"] + box["right"] - stage["left"] - stage["right"]) < 2
    assert abs(box["top"] + box["bottom"] - stage["top"] - stage["bottom"]) < 2
    return box["height"]


def check(page):
    resting = settled(page)
    page.press("tab")
    enlarged = settled(page)
    assert abs(enlarged / resting - 1.2) < 0.01
    page.press("space")
    assert settled(page) > enlarged + 10
    page.press("space")
    assert abs(settled(page) - enlarged) < 0.1

    page.run("$('body').style = 'display: flex; flex-direction: column; height: 20px'")
    assert page.rect(".stage")["height"] >= 160, "it keeps its height in a crowded column"

    page.run("$('.stage').style.width = '300px'; $('.pin').textContent = 'Pin this message to the top of the list'")
    assert 150 < page.js("$('.pin').offsetWidth") <= 240

    page.goto()
    page.run("$('body').style = 'width: fit-content'; $('body').append($('.stage').cloneNode(true))")
    assert page.js("$('.pin').scrollWidth <= $('.pin').clientWidth"), "a shrink-to-fit parent squashes it"
    assert page.rect(".stage")["width"] >= 160
    page.click(".stage:last-child .pin")
    assert page.js("$$('.pin').map(pin => pin.getAttribute('aria-pressed'))") == ["false", "true"]

    page.goto()
    page.run("$('.stage').style.padding = '1rem'")
    assert page.rect(".stage")["width"] <= page.rect("body")["width"], "padding makes it overflow"
