from eval.browser.styles import emulate

NATIVE = "'focusGroup' in HTMLElement.prototype"
BREAK = {' focusgroup="toolbar wrap"': ""}
OVERFLOW = "<details><summary>More</summary><button id=print style='margin: 1rem'>Print</button></details>"


def check(page):
    page.press("tab", "arrow_right", "space")
    assert page.style("#text", "font-style") == "italic"
    assert page.js("$('[value=italic]').ariaPressed") == "true"
    page.press("tab")
    assert page.focused("#text")
    page.press("shift+tab")
    assert page.focused("[value=italic]")
    page.press("end", "enter")
    assert page.focused("[value=share]") and page.js("$('#text').className") == "italic"
    page.press("arrow_right")
    assert page.focused("[value=bold]")
    page.js("document.dir = 'rtl'")
    page.press("arrow_left")
    assert page.focused("[value=italic]")
    page.run("document.dir = 'ltr'; document.body.style.direction = 'rtl'")
    page.press("arrow_right")
    assert page.focused("[value=bold]"), "the arrows ignore a direction set in CSS"
    page.press("arrow_left")

    page.run("""
        document.body.style.direction = '';
        const added = '<button value="print">Print</button><input aria-label="Find">';
        $('[role=toolbar]').insertAdjacentHTML('beforeend', added);
    """)
    page.click("#text")
    page.click("[value=print]")
    assert page.focused("#text") and page.js("$('[value=print]').ariaPressed") is None
    page.click("input")
    page.press("ac", "arrow_left", "b")
    assert page.js("$('input').value") == "abc"
    page.press("shift+tab")
    assert page.native or page.focused("[value=italic]"), "the field took the buttons' Tab stop"

    page.run("""
        $('input').remove();
        $('[value=italic]').disabled = true;
        $('[value=bold]').insertAdjacentHTML('afterend', '<span hidden><button>Link</button></span>');
        $('#text').focus();
    """)
    page.press("shift+tab", "home", "arrow_right")
    assert page.focused("[value=share]"), "a disabled or hidden button blocks the keyboard"

    page.run("document.body.insertAdjacentHTML('beforeend', '<div role=toolbar id=other></div>')")
    assert page.style("#other", "display") == "block", "another toolbar is restyled"

    page.run("$('[value=share]').style.display = 'none'; $('#formatting').style.width = '300px'; $('#text').focus()")
    page.frames()
    page.press("shift+tab")
    assert page.focused("#formatting button"), "a breakpoint hid the only Tab stop"

    page.goto()
    page.run("""
        const floating = Object.assign(document.createElement('div'), {popover: 'manual'});
        document.body.append(floating);
        floating.append($('#formatting'));
        floating.showPopover();
        $('[value=bold]').focus();
    """)
    page.press("arrow_right")
    assert page.focused("[value=italic]"), "arrows fail when the bar is in a popover"

    page.goto()
    page.frames()
    page.run("$('[value=bold]').style.display = 'none'")
    page.press("tab")
    assert page.focused("[value=italic]"), "script hid the only Tab stop"

    page.run("$('#formatting').hidden = true")
    assert not page.visible("#formatting")

    page.goto()
    page.run("$('[value=italic]').style.visibility = 'hidden'")
    page.press("tab", "arrow_right")
    assert page.focused("[value=share]"), "arrows stop at an invisible button"
    page.run("$('#formatting').insertAdjacentHTML('beforeend', args[0])", OVERFLOW)
    page.press("arrow_right", "arrow_right")
    assert page.focused("[value=bold]"), "arrows stop at a button in a closed <details>"
    page.press("end", "enter", "arrow_right")
    assert page.focused("#print")

    page.goto()
    page.press("tab", "arrow_right")
    page.run("$('#formatting').insertAdjacentHTML('afterbegin', '<button>Undo</button>')")
    page.press("tab", "shift+tab")
    assert page.focused("[value=italic]"), "a new button took the Tab stop"

    page.goto()
    page.frames()
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>[value=bold] { display: none }</style>')")
    page.press("tab")
    assert page.focused("[value=italic]"), "a style from outside the bar hid the only Tab stop"

    if page.engine == "chromium":
        emulate(page, "forced-colors", "active")
        page.run("$('[value=italic]').innerHTML = '<svg role=img aria-label=Italic width=16 height=16></svg>'")
        unpressed = page.screenshot("[value=italic]").tobytes()
        page.run("$('[value=italic]').click()")
        pressed = page.screenshot("[value=italic]").tobytes()
        page.cdp("Emulation.setEmulatedMedia", features=[])
        assert pressed != unpressed, "forced colours hide an icon toggle's state"

    page.goto()
    page.run("""
        const dialog = '<dialog><input aria-label=Address><button id=insert>Insert</button></dialog>';
        $('#formatting').insertAdjacentHTML('beforeend', dialog);
        $('dialog').showModal();
    """)
    page.press("tab")
    assert page.focused("#insert"), "Tab skips the buttons of a dialog inside the bar"
