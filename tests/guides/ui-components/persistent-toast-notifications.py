NATIVE = "'ariaNotify' in Element.prototype"
BREAK = {'popover="manual"': 'popover="auto"'}
WITHOUT = ["api.HTMLElement.popover", "api.Element.ariaNotify"]
TALL_COVER = '<div id="cover" style="position: relative; z-index: 999; height: 300vh"></div>'


def check(page):
    page.run("""
        window.heard = [];
        const notify = Element.prototype.ariaNotify;
        if (notify) Element.prototype.ariaNotify = function (text) { heard.push(text); notify.call(this, text); };
    """)
    page.press("tab", "enter", "enter", "escape")
    assert page.focused("#save")
    page.click_at(300, 300)
    assert page.visible(".notice")
    assert page.rect(".notice")["bottom"] <= page.rect(".notice + .notice")["top"]
    assert page.rect(".notice")["height"] < 70
    page.run("document.body.insertAdjacentHTML('beforeend', args[0]); scrollTo(0, 900)", TALL_COVER)
    box = page.rect(".notice")
    assert page.js("document.elementFromPoint(args[0].x + 5, args[0].y + 5)?.matches('.notice')", box)
    page.run("$('#cover').remove()")
    page.until("heard.length === 2" if page.native else "$('#spoken').textContent.includes('Draft saved.')")
    page.axe()
    page.click(".notice button")
    assert page.focused(".notice button")
    page.press("enter")
    assert page.focused("#save") and not page.visible("#toasts")

    page.run("$('#toast').content.querySelector('span').insertAdjacentHTML('afterend', '<button>Undo</button>')")
    page.click("#save")
    page.click(".dismiss")
    assert not page.visible(".notice"), "a button before Dismiss took its listener"
    page.run("$('#toast').content.querySelector('button').remove()")

    page.click("#save")
    page.run("document.body.insertAdjacentHTML('beforeend', args[0]); scrollTo(0, 900)", TALL_COVER)
    page.click(".notice button")
    assert page.js("Math.round(scrollY)") == 900, "dismissing by mouse scrolls back to the trigger"
    page.run("$('#cover').remove(); $('#save').blur()")

    page.run("""
        document.body.appendChild(document.createElement('dialog')).showModal();
        const {showToast} = await import('/example.js');
        showToast('First');
        showToast('<b>Second</b>');
    """)
    if not page.native:
        page.until("$('#spoken').textContent.includes('First <b>Second</b>')")
    page.click(".notice button")
    page.run("$('dialog').close()")
    page.until("$('body > #notices .notice')?.checkVisibility()")
    assert page.text(".notice span") == "<b>Second</b>"

    page.run("""
        $('dialog').showModal();
        document.body.insertAdjacentHTML('afterbegin', '<dialog id="confirm"><button>Yes</button></dialog>');
        $('#confirm').showModal();
        (await import('/example.js')).showToast('long_name_'.repeat(30));
    """)
    assert page.visible("#confirm .notice"), "the toast is in the lower modal"
    assert page.rect("#toasts")["left"] >= 0
    page.run("$$('dialog').forEach(dialog => dialog.close())")
    page.until("$('body > #notices')")

    page.run("$('#confirm').showModal()")
    page.until("$('#confirm .notice')?.checkVisibility()")
    page.run("$('#spoken').textContent = 'A long message. '.repeat(20)")
    assert page.js("$('#confirm').scrollHeight === $('#confirm').clientHeight"), "hidden text makes the modal scroll"
    page.run("$('#confirm').style.display = 'grid'")
    height = page.rect("#confirm")["height"]
    page.run("$('#confirm').style.gap = '100px'")
    assert page.rect("#confirm")["height"] == height, "the toasts add a row to a grid dialog"
    page.run("$('#confirm').style.cssText = ''")
    page.run("$('#confirm').close()")
    page.until("$('body > #notices')")

    page.run(
        "$('#toast').content.firstElementChild.insertAdjacentHTML('afterbegin', '<span aria-hidden=true>!</span>')"
    )
    page.run("$('#save').click()")
    assert page.js("$('.notice:last-child .message').textContent") == "Draft saved.", "the text went into an icon"

    page.goto()
    page.run("""$('#notices').insertAdjacentHTML('afterbegin', '<h2 hidden>Notices</h2>');
        (await import('/example.js?again')).showToast('Sent.');""")
    assert page.visible("#toasts .notice"), "a heading took the stack's place"

    page.goto()
    page.run("document.body.style.cssText = 'background: #111; color: #fff'")
    page.click("#save")
    assert page.style(".message", "color") != page.style(".notice", "background-color")
    page.run("document.body.appendChild(document.createElement('dialog')).showModal()")
    page.until("$('dialog .notice')?.checkVisibility()")
    page.run("$('.dismiss').focus()")
    page.press("enter")
    assert page.focused("dialog"), "focus was sent to an inert button"

    page.goto()
    if page.js("'showPopover' in document.body"):
        page.click("#save")
        page.run("""
            document.body.insertAdjacentHTML('beforeend', '<div id=drawer popover style="width: 100%; height: 100%">');
            $('#drawer').showPopover();
            $('#save').click();
        """)
        box = page.rect(".notice:last-child")
        on_top = page.js("document.elementFromPoint(args[0].x + 5, args[0].y + 5).matches('.notice')", box)
        assert on_top, "a popover opened after the first toast covers the second"

    page.goto()
    page.run("""
        document.body.appendChild(document.createElement('dialog')).showModal();
        for (let i = 0; i < 12; i++) $('#save').click();
        $('dialog').close();
    """)
    page.until("$('body > #notices')")
    assert page.rect(".notice:last-child")["bottom"] <= page.rect("#toasts")["bottom"] + 1, "moving hid the newest"
    page.run("$('#toasts').hidePopover?.()")
    assert page.style("#toasts", "row-gap") == "8px", "the layout would change during an exit transition"

    page.goto()
    page.run("$('#save').focus(); $('#save').click(); $('.dismiss').focus(); $('#save').click()")
    page.press("enter", "enter")
    assert page.focused("#save"), "a toast raised from another one sent focus to a removed button"


fallback = check
