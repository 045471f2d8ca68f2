ABSENT = ["ariaNotify"]
NATIVE = "'ariaNotify' in Element.prototype"
SPY = "window.spoken = []; Element.prototype.ariaNotify = message => spoken.push(message);"
IN_LIVE_REGION = "$$('[role=status], [aria-live]').some(region => region.textContent.includes(args[0]))"
BOXES = "args.map(element => element.getBoundingClientRect().toJSON())"
OPEN_EARLIER_MODAL = """
document.body.insertAdjacentHTML('afterbegin', '<dialog id="earlier" aria-label="Sure?"><button>Yes</button></dialog>');
$('#earlier').showModal();
"""
OPEN_DRAWER = """
document.body.insertAdjacentHTML('beforeend', '<div id="cover" popover style="width: 100%; height: 100%"></div>');
$('#cover').showPopover?.();
"""
ON_TOP = "(({x, y}) => document.elementFromPoint(x + 5, y + 5) === args[0])(args[0].getBoundingClientRect())"
TIMES_SPOKEN = "$$('[role=status]').map(region => region.textContent).join().split('Draft saved.').length - 1"
NEWEST_IN_VIEW = "args[0].getBoundingClientRect().bottom <= args[0].closest('.toasts').getBoundingClientRect().bottom"
SCROLL_AWAY = "document.body.style.paddingBottom = '300vh'; scrollTo(0, innerHeight);"


def a_new_toast_rises_above_a_later_popover(page, ui):
    ui.click("button", "Save")
    ui.count(1, "button", "Dismiss")
    ui.focus("button", "Save")
    page.run(OPEN_DRAWER + "document.activeElement.click();")
    ui.count(2, "button", "Dismiss")
    page.until(ON_TOP, ui.all("button", "Dismiss")[-1])
    page.run("$('#cover').remove()")
    for left in (1, 0):
        ui.click("button", "Dismiss")
        page.until("$$('.toasts .dismiss').length === args[0]", left)


def a_burst_is_seen_and_heard(page, ui):
    burst = 8  # more than the stack can show
    ui.focus("button", "Save")
    page.run("for (let i = 0; i < args[0]; i++) document.activeElement.click();", burst)
    ui.count(burst, "button", "Dismiss")
    *older, newest = ui.all("button", "Dismiss")
    page.until(NEWEST_IN_VIEW, newest)
    page.until(f"{TIMES_SPOKEN} === args[0]", 0 if page.native else burst)

    page.run("args.forEach(button => button.click())", *older)
    ui.count(1, "button", "Dismiss")
    page.run(SCROLL_AWAY)
    newest.click()
    ui.focused("button", "Save")
    assert page.js("scrollY >= innerHeight - 1"), "dismissing by mouse scrolled the page"
    page.run("document.body.style.paddingBottom = ''")


def toasts_follow_the_top_modal(page, ui):
    """The modal that opens last comes first in the page."""
    ui.click("button", "Edit")
    ui.click("button", "Apply")
    ui.click("button", "Apply")
    page.run(OPEN_EARLIER_MODAL)
    for left in (2, 1):
        page.until("$$('#earlier .toasts:popover-open button').length === args[0]", left)
        page.click("#earlier .toasts button")
        page.frames()
    page.run("$('#earlier').close()")
    page.until("!$('#earlier .toasts')")
    page.run("$('#earlier').remove(); $('dialog:modal').close();")
    ui.gone("dialog")


def moving_keeps_the_newest_in_view(page, ui):
    page.run("for (let i = 0; i < 8; i++) args[0].click();", ui.all("button", "Save")[0])
    ui.count(8, "button", "Dismiss")
    ui.click("button", "Edit")
    page.until("$('dialog:modal .toasts:popover-open')")
    page.run("$('dialog:modal').close()")
    page.until("!$('dialog .toasts') && $('.toasts:popover-open')")
    page.until(NEWEST_IN_VIEW, ui.all("button", "Dismiss")[-1])


def check(page, ui):
    if page.native:
        page.run(SPY)
    a_burst_is_seen_and_heard(page, ui)
    page.run("window.spoken = []")
    ui.click("button", "Save")
    page.until("spoken.includes(args[0])" if page.native else IN_LIVE_REGION, "Draft saved.")
    ui.click("button", "Save")
    ui.count(2, "button", "Dismiss")
    upper, lower = sorted(page.js(BOXES, *ui.all("button", "Dismiss")), key=lambda box: box["top"])
    assert upper["bottom"] <= lower["top"]
    ui.focused("button", "Save")
    page.press("escape")
    page.click_at(5, 300)
    ui.click("button", "Dismiss")
    ui.count(1, "button", "Dismiss")
    ui.focused("button", "Dismiss")

    ui.click("button", "Edit")
    ui.click("button", "Apply")  # raises a toast from inside the modal
    ui.count(2, "button", "Dismiss")
    ui.click("button", "Dismiss")
    ui.count(1, "button", "Dismiss")
    assert ui.all("dialog", "Edit draft"), "dismissing a toast closed the dialog"
    page.press("escape")
    ui.gone("dialog")
    page.frames()
    ui.click("button", "Dismiss")  # it outlived the modal
    ui.gone("button", "Dismiss")
    a_new_toast_rises_above_a_later_popover(page, ui)
    toasts_follow_the_top_modal(page, ui)
    moving_keeps_the_newest_in_view(page, ui)
