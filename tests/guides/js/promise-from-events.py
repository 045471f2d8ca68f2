NATIVE = "'withResolvers' in Promise"
BREAK = {"key === 'Escape' && resolve(false)": "key"}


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
