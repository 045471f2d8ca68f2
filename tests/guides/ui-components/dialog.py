from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

NATIVE = "'closedBy' in HTMLDialogElement.prototype"
BREAK = {' closedby="any"': ""}


def wheel(page, x, y):
    page.actions().scroll_from_origin(ScrollOrigin.from_viewport(x, y), 0, 200).perform()
    page.frames(10)


def holds_the_page_still(page):
    page.run("$('#status').style.height = '4000px'; scrollTo(0, 500); $('dialog').showModal()")
    page.frames(10)  # WebKit scrolls on another thread, which learns of the lock only with a painted frame
    box = page.rect("dialog")
    wheel(page, 5, 300)
    wheel(page, int(box["left"]) + 20, int(box["top"]) + 20)
    page.press("page_down")
    page.frames(10)
    assert page.js("scrollY") == 500
    page.run("$('dialog').close()")
    page.frames()
    assert page.js("scrollY") == 500
    if page.engine == "webkit":  # its driver's wheel doesn't move a scrolled page
        page.press("page_down")
    else:
        wheel(page, 5, 300)
    page.until("scrollY > 500")


def jumps_if_body_has_the_overflow(page):
    """The reason for the rule that such a page locks `body` instead."""
    page.run("document.documentElement.style.height = '100%'")
    page.run("document.body.style.cssText = 'height: 100%; margin: 0; overflow-x: hidden'; scrollTo(0, 500)")
    page.run("$('dialog').showModal()")
    page.until("scrollY === 0")
    page.run("$('dialog').close()")  # or the final audit would skip the inert page


def keeps_typed_input(page):
    """With `closerequest`, neither the browser nor the fallback closes it on a click outside."""
    page.run("""
        $('dialog').replaceWith($('dialog').cloneNode(true));
        $('#delete').replaceWith($('#delete').cloneNode(true));
        $('dialog').setAttribute('closedby', 'closerequest');
        await import('/example.js?again');
        $('#delete').click();
    """)
    page.click_at(5, 300)
    assert page.visible("dialog")
    page.press("escape")
    page.until("!$('dialog').open")


def check(page):
    page.click("#delete")
    assert page.focused("[value=cancel]")
    assert page.style("html", "overflow-y") == "hidden"
    page.axe()
    page.click("[value=delete]")
    page.until("$('#status').textContent === 'Project deleted.'")
    assert page.focused("#delete")

    page.press("enter")
    page.until("$('dialog').open")
    page.press("escape")
    page.until("$('#status').textContent === 'Project kept.'")

    page.click("#delete")
    box = page.rect("dialog")
    page.click_at(int(box["left"]) + 6, int(box["top"]) + 6)
    assert page.visible("dialog")
    page.click_at(5, 300)
    page.until("!$('dialog').open")
    page.run("$('dialog').addEventListener('cancel', () => { window.asked = true })")
    page.click("#delete")
    page.click_at(5, 300)
    page.until("window.asked && !$('dialog').open")
    keeps_typed_input(page)
    holds_the_page_still(page)
    jumps_if_body_has_the_overflow(page)
