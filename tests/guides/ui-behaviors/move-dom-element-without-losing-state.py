NATIVE = "'moveBefore' in Element.prototype"
BREAK = {"parent.moveBefore(node, null)": "parent.append(node)"}
LOADED = "$('iframe').contentDocument.querySelector('p')"


def check(page):
    page.until(f"Boolean({LOADED})")
    page.run("$('iframe').contentWindow.position = 42")
    page.click("#settings")
    page.press("tab", "enter")
    page.until("Boolean($('#sidebar #player'))")
    assert page.js("$('dialog').matches(':modal')")
    assert page.focused("#dock")
    page.until(f"Boolean({LOADED})")
    assert page.js("$('iframe').contentWindow.position") == (42 if page.native else None)
    page.axe()
    page.press("escape")
    page.until("!$('dialog').open")
    page.wait(lambda: page.focused("#settings"), "focus returns to the opener")

    page.click("#settings")
    page.run("""
        const source = await (await fetch('/example.js')).text();
        new Function(`${source}; return move`)()($('#stage'), $('dialog'));
    """)
    assert page.js("$('#stage > dialog').matches(':modal')"), "the moved node can be the dialog itself"

    page.goto()
    page.click("#settings")
    page.run("""
        $('#player').insertAdjacentHTML('afterbegin', '<dialog id="upper"><button id="sure">Sure?</button></dialog>');
        $('#upper').showModal();
        $('#dock').click();
    """)
    assert page.js("Boolean($('#sidebar #upper'))")
    assert page.focused("#sure"), "the upper of two modals stays on top"

    page.goto()
    page.run("$('#stage').style.minHeight = '3000px'; $('#settings').focus()")
    page.run("""
        const source = await (await fetch('/example.js')).text();
        new Function(`${source}; return reinsert`)()($('#sidebar'), $('#player'));
    """)
    page.frames()
    assert page.focused("#settings") and page.js("scrollY") == 0, "restoring focus doesn't scroll the page"
