from eval.browser.styles import click_then_shift

NATIVE = "CSS.supports('(position-area: block-end) and (container-type: anchored)')"
BREAK = {"title.click();": "title.popoverTargetElement.showPopover();"}
WITHOUT = ["css.properties.anchor-name", "css.properties.container-type.anchored"]
OPEN = "$$(':popover-open').map(menu => menu.id).join()"


def check(page):
    # In a form, a button with no type submits instead of opening its popover.
    page.run("const form = document.createElement('form'); $('.menubar').before(form); form.append($('.menubar'))")
    page.press("tab", "arrow_left")
    assert page.focused("#view") and page.js(OPEN) == ""
    page.press("home", "arrow_up")
    assert page.focused("#file-menu :last-child")
    page.press("arrow_up")
    assert page.focused("#file-menu :first-child"), "the separator is passed over"
    page.click("hr")
    assert page.focused("#file-menu :first-child"), "a click on the separator keeps the keys working"
    page.hover("textarea")
    page.press("arrow_right")
    page.frames()
    assert page.js(OPEN) == "edit-menu" and page.focused("#edit-menu button")
    menu, title = page.rect("#edit-menu"), page.rect("#edit")
    assert abs(menu["left"] - title["left"]) < 2 and abs(menu["top"] - title["bottom"]) < 2
    page.axe()
    page.press("enter", "escape")
    page.until(f"{OPEN} === ''")
    assert page.focused("#edit") and page.text("[role=status]") == ""
    page.press("arrow_down", "tab")
    assert page.focused("textarea") and page.js(OPEN) == ""
    page.press("shift+tab")
    assert page.focused("#edit")

    page.hover("#edit")
    assert page.js(OPEN) == ""
    page.click("#file")
    page.hover("#view")
    page.until(f"{OPEN} === 'view-menu'")
    page.click("[aria-checked]")
    assert page.js("$('[aria-checked]').ariaChecked") == "true" and page.focused("#view")

    page.run("for (let i = 0; i < 40; i++) $('#file-menu').append($('#file-menu :last-child').cloneNode(true))")
    page.click("#file")
    page.frames()
    assert page.rect("#file-menu")["bottom"] <= page.js("innerHeight"), "a long menu scrolls"
    page.press("escape")

    page.run("$('.menubar').style.cssText = 'background: #222; color: white'")
    assert page.style("#edit", "color") == "rgb(255, 255, 255)", "titles follow a dark bar's text colour"

    page.run("""$('#view-menu').insertAdjacentHTML('beforeend',
      '<div role="group"><button type="button" role="menuitem" id="in">In</button>'
      + '<button type="button" role="menuitem" id="out">Out</button></div>')""")
    page.click("#view")
    assert page.rect("#out")["top"] > page.rect("#in")["bottom"] - 1, "a group's items stack"
    page.press("escape")
    page.run("$('.menubar').style.cssText = 'margin-block: 47vh 100vh'")
    page.click("#file")
    page.frames()
    menu = page.rect("#file-menu")
    assert menu["top"] >= 0 and menu["bottom"] <= page.js("innerHeight"), "a long menu fits beside a bar in mid-screen"
    page.press("escape")

    # Far down a scrolled page, with room only below.
    page.run("$('.menubar').style.cssText = 'margin-block: 2000px'")
    page.run("scrollBy(0, $('#edit').getBoundingClientRect().top - 10)")
    page.click("#edit")
    page.frames()
    page.wait(lambda: abs(page.rect("#edit-menu")["top"] - page.rect("#edit")["bottom"]) < 2)
    page.press("escape")

    page.goto()
    page.run("$('#file-menu hr').outerHTML = '<button role=menuitem disabled>Open</button>'")
    page.click("#file")
    page.press("arrow_down")
    assert page.focused("#file-menu > :last-child"), "the arrows stop at a disabled item"
    page.press("escape")
    page.goto()
    page.click("#file")
    page.until("$(':popover-open')")
    page.press("shift+tab")  # WebKitGTK gives its key as "Unidentified"
    page.until("!$(':popover-open')")

    page.goto()
    page.run("$('#file-menu').insertAdjacentHTML('beforeend', '<button role=menuitem>Print</button>')")
    page.run("$('#file-menu [autofocus]').hidden = true")
    page.click("#file")
    page.press("arrow_up")
    assert page.focused("#file-menu > :last-child"), "Up from the title reaches the last item"

    # In a wrapped bar, the File menu covers "View".
    page.goto()
    page.run("$('.menubar').style.inlineSize = '9.5rem'")
    page.click("#file")
    page.frames()
    page.hover("#file-menu :first-child")
    page.press("arrow_right")
    page.frames(20)
    assert page.js(OPEN) == "edit-menu", "a resting mouse doesn't switch menus"

    page.goto()
    page.run("for (const item of $$('[autofocus]')) item.onclick = () => $('textarea').focus()")
    page.press("tab", "arrow_right", "arrow_down", "enter")
    assert page.focused("#edit-menu button"), "a disabled item's listener ran"
    page.press("arrow_left", "enter")
    assert page.focused("textarea"), "the bar took focus back from a command"

    page.goto()
    click_then_shift(page, "#file")
    page.wait(lambda: abs(page.rect("#file-menu")["top"] - page.rect("#file")["bottom"]) < 1, "it follows")

    page.goto()
    page.run("""const dialog = document.body.appendChild(document.createElement('dialog'));
        dialog.append($('.menubar'));
        dialog.showModal();""")
    page.press("enter", "escape")
    page.frames()
    assert page.js(OPEN) == "" and page.js("$('dialog').open"), "Esc closes the dialog with the menu"

    page.goto()
    page.run("$('#edit-menu').innerHTML = '<a role=menuitem href=#export aria-disabled=true>Export</a>'")
    page.click("#edit")
    page.click("#edit-menu a")
    assert page.js("location.hash") == "", "a disabled link was followed"

    page.goto()
    page.click("textarea")
    page.run("$('#file-menu button').click()")  # as a keyboard shortcut does
    assert page.text("#command-status") == "Ran New"
    assert page.focused("textarea"), "a shortcut took focus from the document"

    page.goto()
    page.run("$('#view-menu').remove(); $('#view').removeAttribute('popovertarget')")
    page.run("$('#view').onclick = () => (window.ran = true)")
    page.click("#edit")
    page.press("arrow_right", "arrow_up")
    assert page.focused("#view") and not page.js("window.ran"), "an arrow key ran a command that has no menu"


fallback = check
