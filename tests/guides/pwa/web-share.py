# Browsers on Linux have no share sheet, so this proves the fallback.
NATIVE = "'share' in navigator"
BREAK = {"await navigator.clipboard.writeText(data().url);": ""}


def check(page):
    assert page.text("#share") == "Copy link"
    page.run("history.pushState(null, '', '/recipes?token=secret');")
    page.click("#share")
    page.until("$('#status').textContent === 'Link copied.'")
    page.run("document.body.insertAdjacentHTML('beforeend', '<input id=paste aria-label=Paste>')")
    page.click("#paste")
    page.press("control+v")
    page.until("$('#paste').value === args[0]", page.origin + "/recipes")

    page.run("document.head.insertAdjacentHTML('beforeend', '<style>label { display: block; }</style>')")
    assert not page.visible("#manual input")
    page.run("navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'));")
    page.click("#share")
    page.wait(lambda: page.focused("#manual input"))
    assert page.js("$('#manual input').value") == page.origin + "/recipes"
    assert page.text("#status") == "", "an earlier success isn't left showing"

    page.goto()
    page.run("$('#share').insertAdjacentHTML('afterbegin', '<svg class=icon width=8 height=8></svg>')")
    page.run("await import('/example.js?again')")
    assert page.js("!!$('#share .icon')"), "the new text wiped the button's icon"
