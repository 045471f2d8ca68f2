from eval.browser.styles import click_then_shift

NATIVE = "'focusGroup' in HTMLElement.prototype"
BREAK = {' focusgroup="menu"': ""}
WITHOUT = ["css.properties.anchor-name"]
ON_SCREEN = "(box => box.height && box.top >= 0 && box.bottom <= innerHeight)($(args[0]).getBoundingClientRect())"


def check(page):
    # In a form, a button with no type submits instead of opening its popover.
    page.run("document.body.appendChild(document.createElement('form')).append($('#actions'), $('#menu'))")
    page.run("document.body.append(Object.assign(document.createElement('input'), {id: 'after', ariaLabel: 'Next'}))")
    page.run("$('#menu').insertAdjacentHTML('beforeend', '<button role=menuitem disabled>Delete</button>')")
    page.press("tab", "enter")
    assert page.focused("[value=rename]")
    page.frames()
    assert abs(page.rect("#menu")["top"] - page.rect("#actions")["bottom"]) < 2
    page.press("arrow_up")
    assert page.focused("[value=archive]")
    page.press("arrow_up", "arrow_right")
    assert page.focused("[value=pdf]")
    page.frames()
    assert abs(page.rect("#formats")["left"] - page.rect("#export")["right"]) < 2
    page.axe()
    page.press("escape")
    page.until("!$('#formats').checkVisibility()")
    assert page.focused("#export") and page.visible("#menu")
    page.press("arrow_right", "arrow_left")
    assert page.focused("#export")
    page.press("arrow_right", "arrow_down", "enter")
    assert page.text("[role=status]") == "Chose csv"
    assert page.focused("#actions") and not page.visible("#menu")

    page.js("void Object.assign($('[value=rename]'), {role: 'menuitemradio', ariaChecked: 'false'})")
    page.press("enter", "enter")
    assert page.text("[role=status]") == "Chose rename"

    page.press("enter", "tab")
    assert page.focused("#after") and not page.visible("#menu")
    page.js("$('#actions').style.marginLeft = '880px'")
    page.click("#actions")
    page.frames()
    page.click("#export")
    page.frames()
    assert page.visible("#formats") and page.rect("#formats")["right"] <= page.js("innerWidth") + 1
    page.click_at(600, 400)
    page.until("!$('#menu').checkVisibility()")

    page.run("""
        $('#menu').append(document.createElement('hr'));
        for (let i = 0; i < 40; i++) $('#menu').append($('[value=archive]').cloneNode(true));
    """)
    page.click("#actions")
    page.frames()
    assert page.rect("hr")["width"] > 50
    assert page.rect("#menu")["bottom"] <= page.js("innerHeight"), "a long menu scrolls"
    page.click("hr")
    assert page.focused("[value=rename]"), "a click on the separator keeps the keys working"
    page.press("escape")

    page.run("""
        document.body.style.paddingBlock = '1500px';
        for (let i = 0; i < 8; i++) $('#formats').append($('[value=csv]').cloneNode(true));
    """)
    for edge in ("start", "end"):
        page.run("$('#actions').scrollIntoView({block: args[0]})", edge)
        page.frames()
        page.press("enter")
        page.frames()
        page.press("arrow_down", "arrow_right")
        for menu in ("#menu", "#formats"):
            page.until(ON_SCREEN, menu)
        page.press("escape", "escape")

    page.run("$('#actions').style.cssText = 'position: fixed; top: 0; right: 0'")
    page.press("enter")
    page.frames()
    page.press("arrow_down", "arrow_right")
    page.wait(lambda: abs(page.rect("#formats")["right"] - page.rect("#export")["left"]) < 2, "the submenu flips")
    page.press("escape", "escape")

    page.goto()
    page.run("$('#formats').innerHTML = `<div role=group>${$('#formats').innerHTML}</div>`")
    page.click("#actions")
    page.frames()
    page.click("#export")
    assert page.js("$('[value=csv]').offsetTop > $('[value=pdf]').offsetTop"), "a group is a row"
    page.press("escape", "escape")
    page.goto()
    page.run("$('[value=archive]').disabled = true")
    page.click("#actions")
    page.frames()
    box = page.rect("[value=archive]")
    page.click_at(int(box["left"]) + 10, int(box["top"]) + 10)
    assert page.focused("[value=rename]"), "a disabled item dropped focus"
    page.press("shift+tab")
    page.until("!$(':popover-open')")

    page.goto()
    page.run("$('#export').ariaDisabled = 'true'")
    page.press("tab", "enter", "arrow_down", "arrow_right", "enter")
    assert page.focused("#export") and not page.visible("#formats"), "an unavailable submenu opens"
    assert page.style("#export", "opacity") == "0.6"

    page.goto()
    page.run("""const dialog = document.body.appendChild(document.createElement('dialog'));
        dialog.append($('#actions'), $('#menu'));
        dialog.showModal();""")
    page.press("enter", "arrow_down", "arrow_right", "escape", "escape")
    page.frames()
    assert page.focused("#actions") and page.js("$('dialog').open"), "Esc closes the dialog with the menu"
    page.press("escape")
    page.until("!$('dialog').open")
    page.frames()  # a frozen WebKit never draws them

    page.goto()
    click_then_shift(page, "#actions")
    page.wait(lambda: abs(page.rect("#menu")["top"] - page.rect("#actions")["bottom"]) < 1, "it follows")

    page.goto()
    page.run("""const dialog = document.body.appendChild(document.createElement('dialog'));
        for (const item of $$('[value]')) item.onclick = () => dialog.showModal();
        $('[value=rename]').ariaDisabled = 'true';""")
    page.press("tab", "enter", "enter")
    assert not page.js("$('dialog').open"), "a disabled item's listener ran"
    page.press("arrow_up", "enter")
    page.until("$('dialog').open")
    page.press("escape")
    page.wait(lambda: page.focused("#actions"), "focus returns from a command's dialog")

    page.goto()
    page.run("""document.body.style.paddingBlock = '1500px';
        $('#actions').focus();
        $('#actions').scrollIntoView({block: 'end'});""")
    page.frames()
    scrolled = page.js("scrollY")
    page.press("enter")
    page.frames(4)
    assert page.js("scrollY") == scrolled, "opening at the window's bottom scrolls the page"

    page.goto()
    page.run("for (const menu of $$('.commands')) menu.style.transition = 'display 60s allow-discrete'")
    page.press("tab", "enter", "arrow_down", "arrow_right")
    page.frames()
    page.press("arrow_left", "arrow_down")
    assert page.focused("[value=archive]"), "Down enters a submenu that is fading out"
    assert page.style("#formats", "flex-direction") == "column", "a menu fades out as a row"

    page.goto()
    page.run("document.body.style.paddingBottom = '3000px'")
    page.press("tab", "enter")
    page.run("scrollTo(0, 1000)")
    page.press("escape")
    page.frames(4)
    assert page.focused("#actions") and page.js("scrollY") == 1000, "closing scrolls the page"


fallback = check
