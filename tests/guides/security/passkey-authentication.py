from eval.browser.passkeys import SOFT_TOKEN, RelyingParty, authenticator, enrol

NATIVE = "window.PublicKeyCredential"
BREAK = {"attempt('conditional');": ";"}
FIREFOX_PREFS = SOFT_TOKEN
site = RelyingParty()
ROUTES = site.routes()
# As in some Safari releases, the signal is sent and its promise never settles.
STALL_SIGNAL = """
const send = PublicKeyCredential.signalUnknownCredential?.bind(PublicKeyCredential);
if (send) PublicKeyCredential.signalUnknownCredential = options => new Promise(() => send(options));
"""
SIGNED_IN = "$('[role=status]').textContent === 'Signed in as Ada.'"


def check(page):
    if not page.native:
        assert not page.visible("#passkey") and page.visible("[type=password]")
        page.goto("/shop.html")
        page.click("#sign-in")
        page.find("form")
        return
    page.goto("/shop.html")
    with authenticator(page) as held:
        page.click("#sign-in")
        page.find("form")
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
        page.run(STALL_SIGNAL)
        page.click("#passkey")
        page.until("$('#status').textContent.includes('another way')")
        if page.engine == "chromium":
            page.wait(lambda: not held(), "the unknown passkey is withdrawn")
