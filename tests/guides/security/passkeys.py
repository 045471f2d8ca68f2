from eval.browser.passkeys import SOFT_TOKEN, authenticator

NATIVE = "window.PublicKeyCredential"
BREAK = {"hidden = !builtIn": "hidden = false"}
FIREFOX_PREFS = SOFT_TOKEN


def check(page):
    if not page.native:
        assert not page.visible("#manage") and page.visible("[href$=password]")
        return
    page.wait(lambda: page.visible("#manage"), "the offer")
    if page.engine == "chromium":  # Firefox's software token always counts as built in
        assert not page.visible("#promotion")
    with authenticator(page):
        page.goto()
        page.wait(lambda: page.visible("#promotion"), "the promotion")

    page.run("document.head.insertAdjacentHTML('beforeend', '<style>a { display: inline-block; }</style>')")
    page.run("$('#manage').hidden = true")
    assert not page.visible("#manage"), "a link styled as a button still hides"
