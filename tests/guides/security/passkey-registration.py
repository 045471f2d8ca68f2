from eval.examples.passkeys import SOFT_TOKEN, RelyingParty, authenticator

NATIVE = "window.PublicKeyCredential"
BREAK = {"await PublicKeyCredential.signalUnknownCredential?.(": "void ("}
FIREFOX_PREFS = SOFT_TOKEN
site = RelyingParty()
ROUTES = site.routes()


def check(page):
    if not page.native:
        assert not page.visible("#create")
        return
    with authenticator(page) as held:
        if page.engine == "chromium":
            site.refusing = True
            page.click("#create")
            page.until("$('#status').textContent.includes('be saved')")
            page.wait(lambda: not held(), "the refused passkey is withdrawn")
            site.refusing = False
        page.click("#create")
        page.until("$('#status').textContent === 'Passkey created.'")
        assert len(site.keys) == len(held()) == 1
        if page.engine == "chromium":
            page.goto("/?welcome")
            page.wait(lambda: site.mediations[-1] == "conditional", "the silent upgrade starts")
            assert page.text("#status") == ""
        page.click("#create")
        page.until("$('#status').textContent.includes('already')")
        assert len(site.keys) == 1
