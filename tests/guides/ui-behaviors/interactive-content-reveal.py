from eval.browser.animations import held, seek

NATIVE = "'CSSPropertyRule' in window"
EXEMPT = {"keyboard": "The button shows the whole layer to those who have no pointer."}
BREAK = {"scene.addEventListener('pointermove', aim);": ""}


def revealed(page):
    picture = page.screenshot()
    return [picture.getpixel(point)[2] > 100 for point in ((100, 100), (160, 100), (400, 300))]


def check(page):
    page.run("$('img').style.filter = 'brightness(0)'")  # the two stand-in pictures are the same blue
    page.wait(lambda: revealed(page) == [False, False, False])
    with held(page):
        move = page.actions()
        move.w3c_actions.pointer_action.move_to_location(100, 100)
        move.perform()
        if page.native:
            seek(page, 0.2)
            assert revealed(page) == [True, False, False]
    page.wait(lambda: revealed(page) == [True, True, False])
    page.hover("#all")
    page.wait(lambda: revealed(page) == [False, False, False])
    page.press("tab", "enter")
    page.wait(lambda: revealed(page) == [True, True, True])
    page.run("$('html').style.setProperty('--radius', '8px'); $('#all').style.borderRadius = 'var(--radius)'")
    assert page.style("#all", "border-top-left-radius") == "8px"

    assert page.js("document.elementFromPoint(100, 100) === $('img')"), "the lower layer takes the clicks"
    page.run("for (const image of $$('img')) $('.scene').appendChild(document.createElement('picture')).append(image)")
    assert page.rect("img")["top"] == page.rect(".hidden-layer")["top"]

    page.goto()
    page.run("const image = $('img'), link = document.createElement('a'); image.replaceWith(link); link.append(image)")
    assert page.rect("img")["top"] == page.rect(".hidden-layer")["top"], "a linked picture leaves the stack"

    page.run("$('img').style.filter = 'brightness(0)'; $('.scene').style.cssText = 'scale: 0.5; transform-origin: 0 0'")
    page.click_at(200, 150)
    page.wait(lambda: page.screenshot().getpixel((200, 150))[2] > 100, "the light under the pointer in a scaled scene")
    page.run("$('.scene').hidden = true")
    assert not page.visible(".scene")
