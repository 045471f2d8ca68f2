from eval.browser.animations import held, seek

NATIVE = "CSS.supports('selector(:active-view-transition-type(back))')"
EXEMPT = {"twice": "A page has one history, and so one sliding view."}
BREAK = {"startViewTransition({ update, types })": "startViewTransition({ update })"}
OFFSET = "parseFloat(getComputedStyle($('html'), args[0]).translate) || 0"


def travel(page, action, title, side):
    with held(page):
        action()
        page.until("$('h1').textContent === args[0]", title)
        if page.native:
            seek(page, 0.3)
            button = page.rect("#next")
            assert page.js("document.elementFromPoint(args[0].x + 5, args[0].y + 5).id", button) == "next"
            assert page.js(OFFSET, "::view-transition-new(step)") * side > 5
            assert page.js(OFFSET, "::view-transition-old(step)") * side < -5
    page.until("!$('html:active-view-transition')")
    assert page.focused("h1")


def check(page):
    travel(page, lambda: page.click("#next"), "Delivery", 1)
    travel(page, lambda: page.run("history.back()"), "Basket", -1)
    travel(page, lambda: page.run("history.forward()"), "Delivery", 1)

    page.run("location.hash = 'next'")  # as a skip link does
    page.frames(5)
    assert page.text("h1") == "Delivery"
    travel(page, lambda: page.click("#next"), "Payment", 1)
    travel(page, lambda: page.run("history.back()"), "Delivery", -1)

    page.run("document.dir = 'rtl'")
    travel(page, lambda: page.click("#previous"), "Basket", 1)
    page.run("document.dir = ''; document.body.dir = 'rtl'")
    assert page.style("html", "--ahead") == "-100%", "a direction set on the body isn't mirrored"

    page.run("history.pushState({router: 1}, ''); history.pushState(null, ''); history.back()")
    page.until("history.state?.router === 1 && history.state.step === 0")
    assert page.text("h1") == "Basket"

    if page.engine == "chromium":
        page.cdp("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
        with held(page):
            page.click("#next")
            page.until("$('h1').textContent === 'Delivery'")
            seek(page, 0.3)
            assert page.style("html", "animation-name", "::view-transition-group(step)") == "none"
            assert 0 < float(page.style("html", "opacity", "::view-transition-new(step)")) < 1
        page.cdp("Emulation.setEmulatedMedia", features=[])

    page.until("!$('html:active-view-transition')")
    page.run("$('#step').insertAdjacentHTML('beforeend', '<div id=cover></div>')")
    page.run("$('#cover').style = 'position: fixed; inset: 0; z-index: 2'; $('#next').style.position = 'relative'")
    on_top = page.js("document.elementFromPoint(args[0].x + 5, args[0].y + 5).id", page.rect("#next"))
    assert on_top == "cover", "the step traps its popups under the buttons"
    page.run("$('#cover').remove()")

    page.goto()
    page.run("document.body.insertAdjacentHTML('beforeend', '<a id=help href=#help>Help</a>')")
    page.click("#help")
    page.click("#help")
    travel(page, lambda: page.click("#next"), "Delivery", 1)
    travel(page, lambda: page.run("history.back()"), "Basket", -1)
