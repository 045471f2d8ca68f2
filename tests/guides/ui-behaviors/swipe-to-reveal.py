NATIVE = "'onscrollend' in window"
BREAK = {"scroll-snap-type: x mandatory;": ""}
AT = "Math.abs($('li').scrollLeft - args[0]) < 2"


def touch(page, kind, *points):
    page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": 35} for x in points])


def check(page):
    page.run("document.styleSheets[0].insertRule('li { padding-inline: 1rem }')")
    page.run("$('li + li a').textContent = 'invoice'.repeat(20)")
    assert page.rect("li + li a")["width"] == page.rect("li + li")["width"], "or reaching the button would archive it"
    page.run("$('li').scrollLeft = 70")
    page.until(AT, 96)
    assert page.visible("li")
    page.run("$('li').scrollLeft = 20")
    page.until(AT, 0)

    if page.engine == "chromium":
        touch(page, "touchStart", 400)
        for x in range(360, 0, -50):
            touch(page, "touchMove", x)
        page.until("$('li').scrollLeft > 300")
        assert page.visible("li")
        touch(page, "touchEnd")
    else:
        page.run("$('li').scrollLeft = 380")
    if not page.native:
        page.until(AT, 96)
        page.click("li button")
    page.until("$('li').hidden")
    assert page.text("#status") == "Archived: Lunch on Friday?"
    page.click("#undo")
    page.until(AT, 0)

    page.press("arrow_left")  # focus came from a click, so it may not be :focus-visible
    assert page.js("$('li').scrollWidth - $('li').clientWidth") == 96, "the arrows could remove the row"

    if page.engine == "firefox":  # it makes every scroller a tab stop
        page.press("shift+tab")
        assert page.focused("li")
        assert page.js("$('li').scrollWidth - $('li').clientWidth") == 96
        page.press("tab")

    page.press("tab")
    assert page.focused("li button")
    page.until(AT, 96)
    page.frames(5)
    assert page.visible("li")
    page.press("enter")
    page.until("$('li').hidden")
    assert page.focused("#undo")

    page.run("$('#inbox').append($('li:last-child').cloneNode(true))")
    page.run("$('li:last-child button').click()")
    assert page.js("$$('li').map(row => row.hidden)") == [True, False, True]

    page.run("$('li + li').dispatchEvent(new PointerEvent('pointerdown', {bubbles: true}))")
    assert page.js("$('li + li').scrollWidth - $('li + li').clientWidth") == (400 if page.native else 96)

    page.run("for (let i = 0; i < 40; i++) $('#inbox').append($('li + li').cloneNode(true))")
    page.run("$('li + li button').focus(); $('li + li button').click()")
    assert page.focused("#undo") and page.js("scrollY") == 0, "a long list keeps its place"
    assert page.rect("#undo")["bottom"] <= page.js("innerHeight") + 1
    page.run("$$('li').slice(3).forEach(row => row.remove())")

    page.click("#undo")
    page.run("$('#inbox').hidden = true; $('li + li').dispatchEvent(new Event('scrollend'))")
    page.run("$('#inbox').hidden = false")
    assert page.visible("li + li"), "hiding the list as a scroll ends archives nothing"

    page.goto()
    page.run("$('li a').focus()")
    page.press("tab")
    page.until(AT, 96)
    page.press("shift+tab")
    page.until(AT, 0)

    page.run("$('li a').textContent = 'A long subject '.repeat(20); $('li a').style.whiteSpace = 'nowrap'")
    for display in ("grid", "flex"):
        page.run("document.body.style.cssText = `width: 300px; display: ${args[0]}`", display)
        assert page.rect("li")["width"] <= 300, "a one-line subject widens the list"
    height = page.rect("li")["height"]
    for list_height in ("60px", "400px"):
        page.run("$('#inbox').style.cssText = `overflow: auto; height: ${args[0]}`", list_height)
        assert page.rect("li")["height"] == height, "the list's height changes the rows'"

    # Focus that comes from a frame or the address bar brings no keydown.
    page.goto()
    page.run("$('#inbox').style.inlineSize = '375px'; $('#inbox').after(document.createElement('iframe'))")
    page.run("Object.assign($('iframe'), {title: 'Reply', srcdoc: '<input aria-label=Reply>'})")
    page.until("$('iframe').contentDocument.querySelector('input') !== null")
    page.run("$('iframe').contentDocument.querySelector('input').focus()")
    page.press("shift+tab")
    page.until("Math.abs($('li + li').scrollLeft - 96) < 2")
    assert page.focused("li + li button")

    # Selecting text with a mouse scrolls the row too.
    page.goto()
    page.run("$('li a').removeAttribute('href')")
    page.actions().click_and_hold(page.find("li a")).perform()
    reach = page.js("$('li').scrollWidth - $('li').clientWidth")
    page.actions().release().perform()
    assert reach == 96, "a mouse drag could remove the row"
