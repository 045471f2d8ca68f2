NATIVE = "CSS.supports('content-visibility', 'hidden')"
BREAK = {".view.inactive { content-visibility: hidden; }": ""}


def check(page):
    page.run("$('#folders').style.marginBottom = '1rem';")
    heading_top = page.rect("h1")["top"]
    page.type("input", "invoice")
    page.click("[data-view=Sent]")
    assert page.rect(".view:not(.inactive) h1")["top"] == heading_top
    assert not page.visible("input")
    assert page.rect(".view")["height"] == 0
    assert page.js("document.activeElement.textContent") == "Sent"
    page.press("shift+tab")
    assert page.focused("[data-view=Archive]")

    page.click("[data-view=Inbox]")
    assert page.visible("input")
    assert page.js("$('input').value") == "invoice"
    page.run("$('[data-view=Drafts]').innerHTML = '<b>Drafts</b>'")
    page.click("[data-view=Drafts] b")
    page.click("[data-view=Archive]")
    assert page.js("$$('h1').map(heading => heading.textContent)") == ["Inbox", "Drafts", "Archive"]
