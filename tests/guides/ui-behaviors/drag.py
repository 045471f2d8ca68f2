from selenium.webdriver import Keys

NATIVE = "'setPointerCapture' in Element.prototype"
BREAK = {"handle.setPointerCapture(event.pointerId);": ""}
EXEMPT = {"covered": "The panel floats over the page on purpose, and the keyboard can move it away."}
HEADER = '<header style="position: sticky; top: 0; z-index: 1; height: 4rem">Site</header>'


def position(page):
    box = page.rect("#panel")
    return round(box["left"]), round(box["top"])


def check(page):
    page.run("document.body.insertAdjacentHTML('afterbegin', args[0])", HEADER)
    page.drag("#handle", 300, 200, steps=2)
    page.wait(lambda: position(page) == (300, 200))
    page.hover("#handle")
    page.run("$('#handle').focus()")
    page.press("arrow_left", "arrow_down")
    assert position(page) == (284, 216)

    if page.engine == "chromium":
        for kind, points in (("touchStart", [240]), ("touchMove", [280]), ("touchMove", [340]), ("touchEnd", [])):
            page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": 310, "y": y} for y in points])
        page.wait(lambda: position(page) == (284, 316))

    page.click("#corner")
    at_edge = "Math.abs($('#panel').getBoundingClientRect().right - document.documentElement.clientWidth) < 1"
    page.until(at_edge)
    page.resize(700)
    page.until(at_edge)
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>section { margin: 2rem }</style>')")
    page.run("$('#panel').style.inlineSize = '20rem'")
    page.until(at_edge)
    page.run("$('#panel').insertAdjacentHTML('beforeend', '<p>Note</p>'.repeat(80))")
    page.until("$('#panel').getBoundingClientRect().bottom <= innerHeight + 1")

    page.goto()
    page.run("$('#handle').innerHTML = '<img src=/grip.png alt=Move width=24 height=24>'")
    page.run("addEventListener('dragstart', event => { window.draggedImage = true; event.preventDefault(); })")
    page.drag("#handle", 100, 100)
    page.wait(lambda: position(page) == (100, 100))
    assert not page.js("window.draggedImage")

    page.goto()
    page.run("document.body.style.cssText = 'color: white; background: black'")
    assert page.style("#panel", "color") == "rgb(0, 0, 0)", "a page's pale text is lost on Canvas"

    page.click("#corner")
    page.frames()
    page.run("document.body.style.height = '300vh'")  # brings a scrollbar
    page.until(at_edge)

    page.goto()
    page.run("document.documentElement.style.scrollbarGutter = 'stable'")
    page.click("#corner")
    page.until("Math.abs($('#panel').getBoundingClientRect().right - document.documentElement.offsetWidth) < 1")

    page.goto()
    page.type("#handle", Keys.ARROW_RIGHT * 70)
    page.click("#corner")
    assert position(page)[1] > 0, "Next corner passes over the corner that the panel is in"

    page.run("$('#panel').style.inlineSize = '200rem'")
    page.frames()
    assert page.rect("#panel")["right"] <= page.js("innerWidth"), "a wide panel leaves the window"

    page.goto()
    page.run("$('#handle').disabled = true")
    page.drag("#handle", 100, 100)
    assert position(page) == (0, 0), "a disabled handle drags"
