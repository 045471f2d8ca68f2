NATIVE = "CSS.supports('selector(:autofill)') && 'chrome' in window"  # only Chromium can be told to autofill
BREAK = {"box-shadow: inset 0 0 0 100vmax #dcfce7": "background-color: #dcfce7 !important"}
GREEN = (220, 252, 231)
CARD = {"number": "4444444444444448", "name": "Ada", "expiryMonth": "01", "expiryYear": "2035", "cvc": "123"}


def background(page):
    box = page.rect("#holder")
    return page.screenshot().getpixel((int(box["right"]) - 80, int(box["top"] + box["height"] / 2)))


def autofill(page):
    field = page.cdp("Runtime.evaluate", expression="document.querySelector('#number')")["result"]["objectId"]
    page.cdp(
        "Autofill.trigger", fieldId=page.cdp("DOM.describeNode", objectId=field)["node"]["backendNodeId"], card=CARD
    )
    return page.js("$('#holder').value === 'Ada'")


def check(page):
    if page.native:
        page.wait(lambda: autofill(page))
        page.wait(lambda: background(page) == GREEN)
        assert page.visible("#holder + small")
        page.axe()
    page.type("#holder", " King")
    page.wait(lambda: not page.visible("#holder + small"))
    page.wait(lambda: background(page) == (255, 255, 255))
    assert page.visible("#number + small") == page.native
    page.run("$('#holder').insertAdjacentHTML('beforebegin', '<small id=hint>As printed on the card</small>')")
    assert page.visible("#hint")

    page.run("$('form').style.width = '180px'")
    assert page.rect("#holder")["width"] <= 180

    if page.native:
        page.cdp("Emulation.setEmulatedMedia", features=[{"name": "forced-colors", "value": "active"}])
        assert page.style("#number", "-webkit-text-fill-color") == page.style("#number", "color")
        page.cdp("Emulation.setEmulatedMedia", features=[])

    page.run("$('.field').hidden = true")
    assert page.style(".field", "display") == "none"

    page.run("$('form').style.visibility = 'hidden'")
    assert not page.visible("#number + small"), "the note shows through a hidden step"
