NATIVE = "CSS.supports('scroll-initial-target', 'nearest')"
BREAK = {"scroll-initial-target: nearest;": ""}
AT = "Math.abs($('.notes').scrollTop - args[0]) < 1.5"


def check(page):
    closed = page.rect("form")["height"]
    page.until(AT, closed)
    for pulled_to, rests_at in ((10, 0), (closed - 10, closed)):
        page.run("$('.notes').scrollTop = args[0]", pulled_to)
        page.until(AT, rests_at)

    page.click("#find")
    page.until(AT, 0)
    assert page.focused("input")

    page.run("document.activeElement.blur(); $('ul').style.height = '2000px'; $('.notes').scrollTop = 900")
    page.until(AT, 900)
    page.run("$('.notes').scrollTop = 9999")
    page.until(AT, closed + 2000 - 320)
    page.run("$('.notes').focus()")
    page.press("tab")
    page.until(AT, 0)
    page.run("$('li').insertAdjacentHTML('beforeend', '<ul><li>Socks</li></ul>')")
    assert page.style("li ul", "scroll-snap-align") == "none"
    # Leaving the window and coming back fires both events, while the field stays active.
    page.frames()  # WebKit may still be scrolling to the field
    page.run("$('.notes').scrollTop = 900")
    page.until(AT, 900)
    page.run("for (const type of ['focusout', 'focusin']) $('input').dispatchEvent(new Event(type, {bubbles: true}))")
    page.frames()
    assert page.js(AT, 900)
    # A positioned label, as for screen readers, must not stretch the page.
    page.run("$('li').insertAdjacentHTML('beforeend', '<i style=\"position: absolute; margin-top: 9000px\">x</i>')")
    assert page.js("document.documentElement.scrollHeight") < 9000

    page.goto()
    page.until(AT, closed)
    page.run("$('ul').style.height = '2000px'; $('.notes').focus()")
    page.press("end")
    page.until(AT, closed + 2000 - 320)
    page.run("$('.notes').scrollTop = 900")
    page.until(AT, 900)
    page.run("$('.notes').scrollTop = 9999")
    page.until(AT, closed + 2000 - 320)
    page.run("$('ul').style.height = '3000px'")
    page.frames(4)
    assert page.js(AT, closed + 2000 - 320), "rows added at the end are skipped"

    page.press("page_up")
    page.until("(top => top > 1200 && top < 1600)($('.notes').scrollTop)")
    page.run("let top; while (top !== (top = $('.notes').scrollTop)) await new Promise(done => setTimeout(done, 150))")
    assert page.js("$('.notes').scrollTop") > 1200, "paging skips the rows between the ends"

    # Run the script again on a box that rests at the bar's margin, where snapping puts it on load.
    page.goto()
    page.run("""$('form').style.margin = '16px';
        $('ul').style.display = 'grid';
        $('.notes').scrollTop = 16""")
    page.until(AT, 16)
    assert page.rect("li")["height"] < 100, "a grid's rows stretch to fill the box"
    if not page.native:
        page.run("await import($('script[type=module]').src + '?again')")
        page.until(AT, closed + 32)
