from eval.examples.passkeys import SOFT_TOKEN, RelyingParty, authenticator, enrol

NATIVE = "window.PublicKeyCredential"
BREAK = {"attempt('conditional');": ";"}
FIREFOX_PREFS = SOFT_TOKEN
site = RelyingParty()
ROUTES = site.routes()
SIGNED_IN = "$('[role=status]').textContent === 'Signed in as Ada.'"


def check(page):
    if not page.native:
        assert not page.visible("#passkey") and page.visible("[type=password]")
        page.goto("/shop.html")
        page.click("#sign-in")
        page.until("!!$('form')")
        return
    page.goto("/shop.html")
    with authenticator(page) as held:
        page.click("#sign-in")
        page.until("!!$('form')")
        page.goto("/shop.html")
        enrol(page)
        if page.engine == "chromium":
            page.click("#sign-in")
            page.until(f"{SIGNED_IN} && location.pathname === '/shop.html'")
            page.goto()
            page.until(SIGNED_IN)  # a virtual authenticator picks the autofill entry by itself
            page.run("$('#status').textContent = ''")
        else:
            page.goto()
        page.click("#passkey")
        page.until(SIGNED_IN)
        site.keys.clear()
        page.click("#passkey")
        page.until("$('#status').textContent.includes('another way')")
        if page.engine == "chromium":
            page.wait(lambda: not held(), "the unknown passkey is withdrawn")
