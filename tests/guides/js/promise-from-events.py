NATIVE = "'withResolvers' in Promise"
BREAK = {"resolve(false);": ""}


def check(page):
    page.click(".publish-start")
    page.run("$('[value=yes]').innerHTML = '<b>Yes</b>'")
    page.click("[value=yes] b")
    page.until("$('output').value === 'Published.'")
    page.run("delete Promise.withResolvers")
    page.press("enter", "escape")
    page.until("$('output').value === 'Not published.'")
    assert page.focused(".publish-start")

    page.click(".publish-start")
    page.click(".publish-start")
    page.press("escape")
    page.until("$('.publish-question').hidden")

    page.run("""$('.publish-question').insertAdjacentHTML(
        'afterbegin', '<b id=words>Sure?</b> <button type=button id=help>Help</button>')""")
    page.click(".publish-start")
    page.click("#help")
    page.click("#words")
    assert page.visible(".publish-question")
    page.press("escape")
    page.until("$('.publish-question').hidden")

    page.run("""document.body.insertAdjacentHTML('beforeend', '<dialog aria-label=Post><form></form></dialog>');
        $('form').append($('.publish')); $('.publish-start').after(document.createElement('br'));
        $('dialog').showModal()""")
    assert page.focused(".publish-start")
    page.click(".publish-start")
    page.until("!$('.publish-question').hidden")
    page.press("escape")
    page.until("$('.publish-question').hidden && $('dialog').open")

    page.goto()
    page.run("""$('.publish').style.position = 'relative';
        $('[value=yes]').style.cssText = 'position: absolute; inset: 0 auto 0 0; width: 5rem'""")
    page.actions().double_click(page.find(".publish-start")).perform()
    page.frames()
    assert page.visible(".publish-question"), "a double click answers a question that opens under the pointer"
