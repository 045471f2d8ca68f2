NATIVE = "'closedBy' in HTMLDialogElement.prototype"
BREAK = {"palette.showModal();": "palette.show();"}
ACTIVE = "document.getElementById($('input').getAttribute('aria-activedescendant'))?.textContent"


def check(page):
    page.run("document.head.insertAdjacentHTML('afterbegin', '<style>* { margin: 0 }</style>')")
    page.press("tab", "control+k")
    assert page.rect("dialog")["left"] > 100, "a CSS reset moved it to the edge"
    assert page.focused("input") and page.js(ACTIVE) == "Edit note"
    page.axe()
    page.js("$('textarea').focus()")
    assert page.focused("input")  # the page behind is inert
    page.js("$('input').dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', keyCode: 229}))")
    assert page.visible("dialog"), "the Enter that confirms an IME candidate ran a command"
    page.press("arrow_up")
    assert page.js(ACTIVE) == page.text("[aria-selected=true]") == "Insert résumé heading"
    page.press("(", "enter")
    assert page.visible("dialog") and page.text("[role=status]") == "Commands found: 0"
    page.press("backspace", "resume ins", "enter")
    assert page.js("$('textarea').value") == "# Résumé"
    assert page.focused("#open") and not page.visible("dialog")

    page.press("enter", "enter")
    assert page.focused("textarea") and page.js("$('textarea').value") == "# Résumé"
    page.press("control+k", "escape")
    page.until("!$('dialog').open")
    assert page.focused("textarea")
    page.click("#open")
    page.click("#command-1")
    assert page.js("$('textarea').value") == ""
    page.click("#open")
    page.click_at(5, 500)
    page.until("$('dialog').open === args[0]", not page.native)

    page.press("escape")
    page.until("!$('dialog').open")
    page.click("#open")
    page.run("$('#options').style.cssText = 'block-size: 3rem; overflow-y: scroll; padding-inline-end: 1rem'")
    box = page.rect("#options")
    page.click_at(int(box["right"]) - 5, int(box["top"]) + 24)
    assert page.focused("input"), "a press on the list's scrollbar took focus from the field"

    page.press("escape")
    page.until("!$('dialog').open")
    page.run("$('textarea').onkeydown = event => event.preventDefault(); $('textarea').focus()")
    page.press("control+k")
    assert not page.visible("dialog"), "it took a shortcut that an editor had handled"

    page.run("document.body.insertAdjacentHTML('beforeend', '<dialog id=other><button>Keep</button></dialog>')")
    page.run("$('#other').showModal(); $('#other button').remove()")
    page.press("control+k")
    assert not page.visible("#palette"), "it opened over another modal"
    page.run("$('#other').remove()")

    page.run("""dispatchEvent(new KeyboardEvent('keydown', {key: '\\u043b', code: 'KeyK', ctrlKey: true}))""")
    assert page.visible("#palette"), "a Cyrillic layout"
    page.click("[role=status]")
    assert page.focused("input"), "a press beside the list took focus from the field"
    page.press("tab")
    assert page.focused("#palette button"), "the scrolling list became a Tab stop"

    page.js("$('input').value = args[0]", "\u0131nsert")
    page.run("$('input').dispatchEvent(new Event('input'))")
    assert page.js(ACTIVE) == "Insert résumé heading", "a Turkish dotless i finds its capital"

    page.run("$('input').dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', repeat: true}))")
    assert page.visible("#palette"), "the held Enter that opened it ran a command"

    page.run("$('#palette [role=status]').style.height = '100vh'")
    assert page.rect("#palette")["bottom"] <= page.js("innerHeight"), "a palette taller than the window runs off it"

    page.goto()
    page.run("document.body.insertAdjacentHTML('beforeend', '<div id=editor contenteditable></div>')")
    page.click("#editor")
    page.press("ac", "arrow_left", "control+k", "escape")
    page.until("!$('dialog').open")
    page.press("b")
    assert page.text("#editor") == "abc", "the editor lost its caret"
    page.run("$('#editor').remove()")
