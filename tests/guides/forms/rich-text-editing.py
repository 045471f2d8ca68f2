NATIVE = "document.queryCommandSupported('bold')"
BREAK = {"editor.addEventListener('paste'": "editor.addEventListener('unused'"}
PASTE_NO_TEXT = "$('#editor').dispatchEvent(new ClipboardEvent('paste', {clipboardData: new DataTransfer()}))"
ADD_SOURCE = "document.body.insertAdjacentHTML('beforeend', '<p id=source><a href=/elsewhere><i>linked</i></a></p>')"


def comment(page):
    return page.js("new FormData($('form')).get('comment')").replace("<br>", "")


def check(page):
    page.click("#editor")
    page.press("a<b", "shift+arrow_left")
    page.click("[value=bold]")
    assert comment(page) == "a&lt;<b>b</b>"
    page.until("$('[value=bold]').ariaPressed === 'true'")
    page.js("document.execCommand('undo')")  # an embedded WebKit leaves the shortcut to its host application
    assert comment(page) == "a&lt;b"
    page.press("control+i")
    assert comment(page) == "a&lt;<i>b</i>"
    page.press("shift+tab", "space")
    assert comment(page) == "a&lt;b"
    page.frames()
    page.press("shift+tab")
    page.until("document.activeElement.value === 'italic'")
    page.run("getSelection().removeAllRanges()")  # as WebKit does
    page.press("space")
    page.wait(lambda: comment(page) == "a&lt;<i>b</i>", "the button formats the earlier selection")
    page.press("control+i")

    page.js(ADD_SOURCE)
    page.run("$('#editor').blur(); getSelection().selectAllChildren($('#source'))")
    page.press("control+c")
    page.click("#editor")
    page.press("control+v")
    page.until("$('#editor').textContent.includes('linked')")
    assert not page.js("$('#editor :is(a, i)')")
    page.press("control+a")
    page.run(PASTE_NO_TEXT)
    assert "linked" in page.text("#editor")
    page.press("backspace")
    assert comment(page) == ""
    page.press("x", "shift+enter", "y")
    assert "x<br>y" in page.js("new FormData($('form')).get('comment')")
    page.js("$('#editor').innerHTML = '<b title=x><u>kept</u></b><img alt=\"\">'")
    assert comment(page) == "<b>kept</b>"
    page.run("$('form').style.cssText = 'display: grid; width: 300px'; $('#editor b').textContent = 'w'.repeat(90)")
    assert page.rect("#editor")["width"] <= 300, "a long word widens the editor"
    page.run("$('form').style.cssText = ''; getSelection().selectAllChildren($('#editor b'))")
    page.until("$('[value=bold]').ariaPressed === 'true'")
    page.run("$('#editor').blur(); getSelection().removeAllRanges(); $('form').reset()")
    assert comment(page) == ""
    assert page.js("$('[value=bold]').ariaPressed") == "false"
    page.click("#editor")
    if page.engine == "chromium":  # the only one here with a shortcut for underlining
        page.press("control+u", "z")
        assert page.text("#editor") == "z" and not page.js("$('#editor u')")

    page.run("""
        document.body.insertAdjacentHTML('beforeend', '<button id="theme" aria-pressed="true">Dark</button>');
        await import(location.origin + '/example.js?again');
    """)
    page.click("#editor")
    page.frames()
    assert page.js("$('#theme').ariaPressed") == "true", "it took over another toggle on the page"

    page.run("""
        document.head.insertAdjacentHTML('beforeend', '<style>b, i { font: inherit }</style>');
        $('#editor').innerHTML = '<b><i>both</i></b>';
    """)
    assert [page.style("#editor i", name) for name in ("font-weight", "font-style")] == ["700", "italic"]

    page.goto()
    page.click("#editor")
    page.run(r"""const clipboardData = {getData: () => 'one\r\ntwo'};
        $('#editor').dispatchEvent(Object.assign(new Event('paste'), {clipboardData}));""")
    assert "two" in comment(page) and "\r" not in comment(page), "under pre-wrap the break would show twice"

    # Taking a format off one word moves it, for its neighbour, into a style attribute.
    for outer, inner, key in (("b", "i", "control+b"), ("i", "b", "control+i")):
        page.js("$('#editor').innerHTML = args[0]", f"<{outer}>one<{inner}>two</{inner}></{outer}>")
        page.run("getSelection().setBaseAndExtent(args[0], 0, args[0], 1)", page.find(f"#editor {outer}"))
        page.press(key)
        assert comment(page) in ("one<b><i>two</i></b>", "one<i><b>two</b></i>")

    page.run("$('#editor').innerHTML = 'Saved <b>text</b>'; await import(location.origin + '/example.js?filled')")
    for _ in range(2):
        page.run("$('#editor b').append(' and more'); $('form').reset()")
        assert comment(page) == "Saved <b>text</b>", "reset should bring back what the page came with"

    page.goto()
    page.click("#editor")
    page.press("x", "control+a", "control+b", "control+b", "control+b")
    page.frames()
    page.js("document.execCommand('undo')")
    assert comment(page) == "x"
    page.until("$('[value=bold]').ariaPressed === 'false'")
