# Desktop engines open no keyboard, so only the fallback runs: on a real resize and zoom, then on simulated figures.
NATIVE = "false"
BREAK = {"visualViewport.addEventListener('resize', fit);": ""}
EXEMPT = {"covered": "The app fills the screen, so there is no page of links behind it."}
BAR_ENDS_AT = "Math.abs($('form').getBoundingClientRect().bottom - args[0]) < 1.5"
REPORT = """Object.defineProperty(visualViewport, args[0], {value: args[1]});
visualViewport.dispatchEvent(new Event(args[2]));"""


def check(page):
    page.run("$('.messages').insertAdjacentHTML('beforeend', '<p>More</p>'.repeat(60))")
    page.resize(600, 550)
    height = page.js("innerHeight")
    page.until(BAR_ENDS_AT, height)

    if page.engine == "chromium":
        page.cdp("Emulation.setSafeAreaInsetsOverride", insets={"left": 47})
        page.wait(lambda: page.rect("h1")["left"] == 47, "the content clears a notch")
        page.cdp("Emulation.setSafeAreaInsetsOverride", insets={})
        page.cdp("Emulation.setPageScaleFactor", pageScaleFactor=2)
        page.until("visualViewport.scale === 2")
        page.frames()
        assert page.js("$('.app').offsetHeight") == height
        page.cdp("Emulation.setPageScaleFactor", pageScaleFactor=1)
        page.until("visualViewport.scale === 1")
        page.frames()

    page.run(REPORT, "height", 250, "resize")
    page.until(BAR_ENDS_AT, 250)
    page.run(REPORT, "offsetTop", 80, "scroll")
    page.until(BAR_ENDS_AT, 330)
    assert page.rect(".app")["top"] == 80

    page.run("$('h1').insertAdjacentHTML('afterend', '<p id=banner>You are offline.</p>')")
    assert page.rect("#banner")["height"] > 0
    page.until(BAR_ENDS_AT, 330)

    page.run("$('.app').hidden = true")
    assert not page.visible(".app")

    page.run("$('input').replaceWith(document.createElement('textarea'))")
    assert page.style("textarea", "font-size") == "16px", "iOS would zoom in on a multi-line composer"
