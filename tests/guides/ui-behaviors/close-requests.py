NATIVE = "'CloseWatcher' in window"
BREAK = {"watcher.onclose = ": "watcher.onclosed = "}
WITHOUT = ["api.CloseWatcher"]
POPOVER = "<button popovertarget=tip>Tip</button><p popover id=tip>Tap twice.</p>"
WATCH_VALUE = """
const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
Object.defineProperty($('input'), 'value', { get, set(value) { window.assigned = true; set.call(this, value); } });
"""


def check(page):
    page.run("document.body.insertAdjacentHTML('beforeend', '<dialog open aria-label=Notice>We use cookies.</dialog>')")
    for close in (lambda: page.press("escape"), lambda: page.click(".picking > button")):
        page.click(".picking > button")
        assert page.visible(".picking p")
        close()
        page.until("$('.picking p').hidden && $('.picking > button').getAttribute('aria-pressed') === 'false'")
    page.run("document.body.insertAdjacentHTML('beforeend', args[0])", POPOVER)
    page.click(".picking > button")
    page.click("[popovertarget]")
    page.press("escape")
    page.until("!$(':popover-open')")
    assert page.visible(".picking p"), "one Esc closed two things"
    page.press("escape")
    page.until("$('.picking p').hidden")
    page.run("$('.pick').insertAdjacentHTML('afterend', '<button id=upload>Upload</button>')")
    page.click("#upload")
    assert not page.visible(".picking p")
    page.click(".pick")
    assert page.visible(".picking p")
    page.press("escape")
    page.until("$('.picking p').hidden")
    page.run("$('dialog').close(); $('dialog').append($('.picking'))")
    page.run("$('[popovertarget]').onclick = event => { event.preventDefault(); $('dialog').showModal(); }")
    page.click("[popovertarget]")
    page.click(".pick")
    page.press("escape")
    page.until("$('.picking p').hidden")
    assert page.js("$('dialog').open"), "Esc closed the older dialog too"

    page.run("$('.picking').insertAdjacentHTML('afterbegin', '<p id=total>12 photos</p>')")
    page.click(".pick")
    page.run("$('dialog').close()")
    page.click("[popovertarget]")
    page.press("escape")
    page.until("!$('dialog').open")
    assert page.js("!$('.pick-hint').hidden"), "a reopened dialog is newer than the mode"
    page.press("escape")
    page.until("$('.pick-hint').hidden && !$('#total').hidden")

    page.goto()
    page.run("$('.picking').prepend(document.createElement('div')); $('.picking > div').append($('.pick'))")
    page.click(".pick")
    assert page.visible(".pick-hint"), "a wrapper around the button stops it"

    page.run("document.body.insertAdjacentHTML('beforeend', '<input type=search aria-label=Filter>')")
    page.type("input", "beach")
    page.press("escape")
    page.until("$('input').value === ''")
    assert page.visible(".pick-hint"), "the Esc that clears a search closed the mode too"
    page.press("escape")
    page.until("$('.pick-hint').hidden")

    page.run("Object.assign($('input'), {value: 'beach', readOnly: true})")
    page.click(".pick")
    page.click("input")
    page.press("escape")
    page.until("$('.pick-hint').hidden")  # a read-only field has nothing to clear

    page.goto()
    page.run("document.body.insertAdjacentHTML('beforeend', '<dialog closedby=any><button>Done</button></dialog>')")
    page.run("$('.pick-hint').onclick = () => $('dialog').show()")
    page.click(".pick")
    page.click(".pick-hint")
    if page.js("'closedBy' in $('dialog')"):
        page.press("escape")
        assert page.visible(".pick-hint"), "the mode took the Esc of a newer non-modal dialog"
        page.until("!$('dialog').open")
    page.press("escape")
    page.until("$('.pick-hint').hidden")

    page.goto()
    page.run("document.body.insertAdjacentHTML('beforeend', '<input type=search aria-label=Filter>')")
    page.run("addEventListener('keydown', event => { window.taken = event.defaultPrevented; })")
    page.type("input", "beach")
    page.press("escape")
    assert page.js("window.taken") is False, "Esc was taken from a search field with nothing open"
    page.click(".pick")
    page.type("input", "beach")
    page.run(WATCH_VALUE)
    page.press("escape")
    page.until("$('input').value === ''")
    assert not page.js("window.assigned"), "React ignores an input event after an assigned value"


fallback = check
