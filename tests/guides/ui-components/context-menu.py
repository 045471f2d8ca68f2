NATIVE = "'popover' in HTMLElement.prototype"
BREAK = {"files.addEventListener('contextmenu'": "files.addEventListener('dblclick'"}


def right_click(page, x, y):
    if page.engine == "webkit":
        # Its driver never releases the right button, which would swallow every later pointerdown in this browser.
        event = "new MouseEvent('contextmenu', {bubbles: true, cancelable: true, clientX: args[0], clientY: args[1]})"
        page.js(f"document.elementFromPoint(...args).dispatchEvent({event})", x, y)
    else:
        chain = page.actions()
        chain.w3c_actions.pointer_action.move_to_location(x, y).context_click()
        chain.perform()


def check(page):
    y = int(page.rect("li + li")["top"]) + 10
    right_click(page, 400, y)
    page.frames()
    assert page.visible("#menu") and page.focused("#menu button")
    assert (page.rect("#menu")["left"], page.rect("#menu")["top"]) == (400, y)
    page.axe()
    page.run("""
        $('#menu button').insertAdjacentHTML('afterend',
          '<hr><button role="menuitem" hidden>Share</button><button role="menuitem" disabled>Move</button>');
        Object.defineProperty($('[role=status]'), 'textContent', {
          get() { return this.innerText; },
          set(text) { this.innerText = text; window.ranWhileOpen = $('#menu').checkVisibility(); },
        });
    """)
    assert page.rect("hr")["width"] > 50
    page.click("hr")
    disabled = page.rect("#menu :disabled")
    page.click_at(int(disabled["left"]) + 10, int(disabled["top"]) + 10)
    assert page.focused("#menu button"), "without focus the menu hears no Esc"
    page.press("arrow_down", "enter")
    assert page.js("ranWhileOpen") is False, "closing afterwards would take focus from the command"
    assert page.text("[role=status]") == "Duplicate: Notes"
    assert page.focused("li + li button") and not page.visible("#menu")

    page.press("enter")
    assert page.focused("#menu button")
    page.press("escape")
    assert page.focused("li + li button") and not page.visible("#menu")

    page.run("$('#menu button').disabled = true")
    right_click(page, 980, y)
    assert page.focused("#menu :last-child"), "the first command that can be used"
    assert 990 < page.rect("#menu")["right"] <= page.js("innerWidth") + 1
    page.click_at(400, 400)
    assert not page.visible("#menu")

    page.click("li button")
    page.click("li button")
    assert not page.visible("#menu"), "a second click on the button reopened the menu"
    page.click("li button")
    assert page.visible("#menu")
    page.run("$('#files').style.cssText = 'height: 40px; overflow: auto'; $('#files').scrollTop = 20")
    page.until("!$('#menu').checkVisibility()")

    page.run("""
        $('#files').style.cssText = '';
        $('li').insertAdjacentHTML('afterbegin', '<button id="star">Star</button>');
        const dialog = document.body.appendChild(Object.assign(document.createElement('dialog'), {ariaLabel: 'Files'}));
        dialog.append($('#files'), $('#menu'));
        dialog.showModal();
    """)
    page.click("#star")
    assert not page.visible("#menu"), "another button in the row opened the menu"
    page.click("[aria-haspopup]")
    page.press("escape")
    page.frames()
    assert page.focused("[aria-haspopup]") and page.visible("dialog")

    page.run("""
        $('#files').insertAdjacentHTML('afterbegin', '<li id="heading">Today</li>');
        $('#menu').insertAdjacentHTML('beforeend', '<button role="menuitem" aria-disabled="true">Lock</button>'
          + '<a role="menuitem" href="#download">Download</a>');
        $('#heading').dispatchEvent(new MouseEvent('contextmenu', {bubbles: true}));
    """)
    assert not page.visible("#menu"), "a row with no actions"
    page.click("[aria-haspopup]")
    page.press("end", "arrow_up", "enter")
    assert page.visible("#menu"), "an aria-disabled command ran"
    page.press("end", "enter")
    page.until("location.hash === '#download' && !$('#menu').checkVisibility()")

    page.run("$('dialog').insertAdjacentHTML('afterbegin', '<iframe title=Preview srcdoc=Preview></iframe>')")
    page.click("[aria-haspopup]")
    page.click("iframe")
    page.until("!$('#menu').checkVisibility() && document.activeElement === $('iframe')")

    page.goto()
    page.run("$('#menu').innerHTML = `<div role=group>${$('#menu').innerHTML}</div>`")
    page.click("[aria-haspopup]")
    assert page.rect("#menu button")["bottom"] <= page.rect("#menu button + button")["top"] + 1, "a group is a row"

    page.press("escape")
    page.run("$('li').insertAdjacentHTML('afterbegin', '<button id=share aria-haspopup=dialog>Share</button>')")
    page.click("#share")
    assert not page.visible("#menu"), "a button for a dialog opened the menu"
    page.click("[aria-haspopup=menu]")
    page.press("escape")
    assert page.focused("[aria-haspopup=menu]")
    page.goto()
    page.click("[aria-haspopup]")
    page.until("$(':popover-open')")
    page.press("shift+tab")  # WebKitGTK gives its key as "Unidentified"
    page.until("!$(':popover-open')")

    page.goto()
    page.run("""document.documentElement.style.scrollbarGutter = 'stable';
        $('#menu').insertAdjacentHTML('beforeend', '<a role="menuitem" href="#download">Download</a>')""")
    usable_width = page.rect("html")["right"]
    right_click(page, int(page.rect("li + li")["right"]) - 3, y)
    assert page.visible("#menu") and page.rect("#menu")["right"] <= usable_width + 1, "it is under the gutter"
    page.press("end", "space")
    page.until("location.hash === '#download' && !$('#menu').checkVisibility()")
    page.run("$('#menu button').textContent = 'Share with everyone '.repeat(12)")
    page.click("[aria-haspopup]")
    assert page.visible("#menu") and page.rect("#menu")["right"] <= usable_width + 1, "a long command is cut off"

    page.goto()
    page.run("$('#files').style.cssText = 'position: fixed; bottom: 0; margin: 0'")
    page.actions().double_click(page.find("li + li button")).perform()
    assert page.visible("#menu") and not page.text("[role=status]"), "a double click ran a command"

    page.press("escape")
    page.run("for (const command of $$('#menu button')) command.disabled = true")
    page.press("enter")
    assert page.visible("#menu")
    page.press("arrow_down", "escape")
    assert not page.visible("#menu"), "with every command disabled, the menu hears no Esc"

    page.run("$('#menu').style.cssText = 'background: black; color: white'")
    assert page.style("#menu button", "color") == "rgb(255, 255, 255)", "black commands on a dark menu"
    assert page.style("#menu :disabled", "opacity") == "0.5"

    page.goto()
    page.run("$('#menu').innerHTML = '<a role=menuitem href=#export aria-disabled=true>Export</a>'")
    page.click("[aria-haspopup]")
    page.click("#menu a")
    assert page.js("location.hash") == "", "a disabled link was followed"

    page.goto()
    page.run("$('#menu').style.transition = 'display 5s allow-discrete, overlay 5s allow-discrete'")
    page.click("[aria-haspopup]")
    page.press("escape")
    assert page.style("#menu", "flex-direction") == "column", "the commands form a row while the menu fades out"
    page.run("$('#menu button').click()")
    assert not page.js("sessionStorage.__errors"), "a click on the fading menu threw"
