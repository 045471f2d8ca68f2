NATIVE = "'setPointerCapture' in Element.prototype"
BREAK = {"divider.setPointerCapture(event.pointerId);": ""}
DIVIDER = "[role=separator]"


def share(page):
    return round(100 * page.rect("#files")["width"] / page.rect(".split")["width"])


def check(page):
    page.press("tab", "tab", "arrow_right")
    assert share(page) == 35 and page.js("$(args[0]).ariaValueNow", DIVIDER) == "35"
    page.press("home", "arrow_left")
    assert share(page) == 15
    page.run("$('.split').style.paddingInline = '100px'")
    before = page.rect("#files")["width"]
    page.drag(DIVIDER, 200, 0, steps=2)
    page.wait(lambda: abs(page.rect("#files")["width"] - before - 200) < 2, "the pane follows the drag")
    page.actions().move_by_offset(6, 0).perform()
    assert abs(page.rect("#files")["width"] - before - 200) < 2
    page.run("$('.split').style.paddingInline = ''")
    page.drag(DIVIDER, 500, 0, steps=2)
    page.wait(lambda: share(page) == 70, "the upper limit")
    assert "none" in {page.style(DIVIDER, "user-select"), page.style(DIVIDER, "-webkit-user-select")}
    page.run("$('#files').style.display = 'flex'")
    page.click("#collapse")
    assert not page.visible("#files")
    assert page.rect("section:last-child")["width"] == page.rect(".split")["width"]
    page.click("#collapse")
    assert share(page) == 70

    page.run("$(args[0]).ariaValueNow = '50'; await import('/example.js?again')", DIVIDER)
    assert share(page) == 50, "the pane starts at the divider's value"

    page.run("$('section:last-child').outerHTML = `<article>${'<p>Line</p>'.repeat(60)}</article>`")
    assert page.rect("article")["height"] == page.rect(".split")["height"], "a pane of any element scrolls"
    page.run("$('article').replaceChildren()")

    page.run("""
        $('article').innerHTML = '<iframe sandbox srcdoc="Preview" style="width: 100%; height: 90%"></iframe>';
        await new Promise(resolve => $('iframe').onload = resolve);
    """)
    page.frames(5)
    page.drag(DIVIDER, 100, 0, steps=2)
    page.wait(lambda: share(page) == 60, "a drag over a cross-origin frame")
    page.run("$('iframe').remove()")

    page.run("$('article').hidden = true")
    assert not page.visible(DIVIDER), "either pane can be hidden"
    page.run("$('article').hidden = false")

    page.resize(520)
    assert share(page) == 100 and not page.visible(DIVIDER)

    page.resize(1000)
    page.goto()
    page.run("getSelection().selectAllChildren($('.split'))")
    page.drag(DIVIDER, 150, 0)
    assert share(page) > 40, "the selection was dragged instead"

    page.goto()
    page.run("""$('.split').insertAdjacentHTML('afterbegin', '<h2 style="position: absolute">Workspace</h2>');
        await import('/example.js?again');""")
    assert abs(page.rect("#files")["width"] / page.rect(".split")["width"] - 0.3) < 0.01, (
        "a heading took the pane's place"
    )

    page.goto()
    page.run("for (const pane of $$('.split section')) pane.innerHTML = `<p>${'Some words. '.repeat(200)}</p>`")
    page.run("for (const pane of $$('.split section')) pane.tabIndex = 0")
    page.drag(DIVIDER, -250, 20)
    assert page.js("String(getSelection())") == "", "resizing selected the panes' text"

    page.goto()
    page.run("$('#files').innerHTML = '<p><button>Delete<span style=position:absolute>file</span></button>'.repeat(99)")
    assert page.js("document.documentElement.scrollHeight <= innerHeight"), "positioned labels stretch the page"

    page.goto()
    page.run("""
        const row = document.body.appendChild(document.createElement('div'));
        row.style.cssText = 'display: flex; width: 800px';
        row.append($('.split'));
    """)
    assert page.rect(".split")["width"] == 800, "it collapses in a flex row"

    page.resize(520)
    page.run("$('.split').parentElement.style.width = '400px'")
    page.run("$('#files').innerHTML = `<pre>${'x'.repeat(400)}</pre>`; $('#files').tabIndex = 0")
    assert page.rect(".split")["width"] == 400, "wide content stretches the stacked panes"

    page.resize(1000)
    page.goto()
    page.run("document.body.style.direction = 'rtl'")
    page.drag(DIVIDER, -100, 0)
    assert share(page) > 35, "the divider moves against the pointer where CSS sets the direction"

    page.run("$('#files').innerHTML = '<div id=avatar style=\"width: var(--size, 32px)\"></div>'")
    assert page.rect("#avatar")["width"] == 32, "the pane's size leaks into a component's own property"
