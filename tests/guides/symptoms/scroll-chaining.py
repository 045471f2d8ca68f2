from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

NATIVE = "CSS.supports('overscroll-behavior-y', 'contain')"
BREAK = {"  overscroll-behavior-y: contain;\n": ""}
# Otherwise the driver's wheel bypasses the part of Firefox that contains scrolling.
FIREFOX_PREFS = {"remote.events.async.wheel.enabled": True}


def check(page):
    assert page.style(".inbox", "overscroll-behavior-y") == "contain"
    page.run("document.body.style.minBlockSize = '300vh'; $('.inbox').scrollTop = 1000")
    page.frames()
    page.actions().scroll_from_origin(ScrollOrigin.from_element(page.find(".inbox")), 0, 300).perform()
    page.frames(10)
    assert page.js("scrollY") == 0

    page.goto()
    page.run("document.body.style.cssText = 'color: white; background: black'")
    assert page.style(".inbox", "color") == "rgb(0, 0, 0)", "a page's pale text is lost on Canvas"
