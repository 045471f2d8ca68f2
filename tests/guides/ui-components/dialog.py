NATIVE = "'closedBy' in HTMLDialogElement.prototype"
BREAK = {' closedby="any"': ""}


def check(page):
    page.click("#delete")
    assert page.focused("[value=cancel]")
    assert page.style("html", "overflow-y") == "hidden"
    page.axe()
    page.click("[value=delete]")
    page.until("$('#status').textContent === 'Project deleted.'")
    assert page.focused("#delete")

    page.press("enter")
    page.until("$('dialog').open")
    page.press("escape")
    page.until("$('#status').textContent === 'Project kept.'")

    page.click("#delete")
    box = page.rect("dialog")
    page.click_at(int(box["left"]) + 6, int(box["top"]) + 6)
    assert page.visible("dialog")
    page.click_at(5, 300)
    page.until("!$('dialog').open")
