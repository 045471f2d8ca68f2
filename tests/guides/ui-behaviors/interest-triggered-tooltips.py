NATIVE = "'interestForElement' in HTMLButtonElement.prototype"
BREAK = {' interestfor="tip"': ""}
WITHOUT = ["html.elements.button.interestfor", "css.properties.anchor-name"]
ADD_LATER = """
const copy = ($('#archive').outerHTML + $('#tip').outerHTML).replace('"archive"', '"mute"');
document.body.insertAdjacentHTML('beforeend', `<div>${copy.replaceAll('"tip"', '"mute-tip"')}</div>`);
"""
FONT = "getComputedStyle($('#sample')).fontFamily === args[0]"
INTO_DIALOG = """
const dialog = document.body.appendChild(document.createElement('dialog'));
dialog.append($('#archive'), $('#tip'));
dialog.showModal();
"""


def move_away(page):
    chain = page.actions()
    chain.w3c_actions.pointer_action.move_to_location(700, 500)
    chain.perform()


def check(page):
    move_away(page)
    page.press("tab")
    if page.engine == "webkit" and not page.js("document.hasFocus()"):
        page.hover("#archive")  # its later tabs get no window focus, so :focus-visible never matches
    page.until("$('#tip').checkVisibility()")
    assert abs(page.rect("#tip")["top"] - page.rect("#archive")["bottom"] - 4) < 2
    page.axe()
    page.press("escape")
    page.until("!$('#tip').checkVisibility()")
    assert page.focused("#archive")
    page.click_at(700, 500)

    page.hover("#archive")
    page.until("$('#tip').checkVisibility()")
    page.hover("#tip")
    page.run("await new Promise(resolve => setTimeout(resolve, 400))")  # past the hiding delay
    assert page.visible("#tip")
    page.hover("[value=serif]")
    page.until(FONT + " && !$('#tip').checkVisibility()", "serif")
    move_away(page)
    page.until(FONT, "sans-serif")
    page.click("[value=monospace]")
    page.hover("[value=serif]")
    page.until(FONT, "serif")
    move_away(page)
    page.until(FONT, "monospace")

    page.run(ADD_LATER)
    page.hover("#mute")
    page.until("$('#mute-tip').checkVisibility()")
    assert abs(page.rect("#mute-tip")["top"] - page.rect("#mute")["bottom"] - 4) < 2

    page.run("$('#mute').parentElement.remove()")
    page.run("$('#archive').style.cssText = 'position: fixed; bottom: 0; right: 60px; width: 24px; overflow: hidden'")
    page.hover("#archive")
    page.until("$('#tip').checkVisibility()")
    assert page.rect("#tip")["bottom"] <= page.rect("#archive")["top"]
    assert page.rect("#tip")["width"] > 130, "the window's edge doesn't squeeze it"
    page.run("$('#tip').append('w'.repeat(70))")
    assert page.js("$('#tip').scrollWidth <= $('#tip').clientWidth")
    page.run("$('#tip').lastChild.remove()")
    page.run("$('#archive').style.cssText = ''")
    move_away(page)
    page.until("!$('#tip').checkVisibility()")
    if not page.native:
        page.run(INTO_DIALOG)
        page.hover("#archive")
        page.until("$('#tip').checkVisibility()")
        page.press("escape")
        page.until("!$('#tip').checkVisibility()")
        assert page.js("$('dialog').open")
        move_away(page)
        page.hover("#archive")
        page.until("$('#tip').checkVisibility()")
        page.run("$('#tip').hidePopover()")  # as a click does, where hints are known
        page.press("escape")
        page.until("!$('dialog').open")

    page.goto()
    page.click("[value=serif]")
    page.hover("#archive")
    page.until("$('#tip').checkVisibility()")
    page.run("$('[value=serif]').blur()")  # not a click, which dismisses a hint
    page.run("await new Promise(resolve => setTimeout(resolve, 400))")  # past the hiding delay
    assert page.visible("#tip"), "another control's loss of focus doesn't hide it"

    page.goto()
    page.run("$('#sample').append(' jumps over the lazy dog'.repeat(30))")
    top = page.rect("[value=monospace]")["top"]
    page.hover("[value=monospace]")
    page.until(FONT, "monospace")
    assert page.rect("[value=monospace]")["top"] == top, "the preview moves its button from under the pointer"


fallback = check
