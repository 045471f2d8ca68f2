from aiohttp import web

from eval.browser.passkeys import SOFT_TOKEN, RelyingParty, authenticator

NATIVE = "window.PublicKeyCredential"
BREAK = {"response.status === 422": "false"}
FIREFOX_PREFS = SOFT_TOKEN
site = RelyingParty()
expired = False


async def register(request):
    if expired:
        raise web.HTTPSeeOther("/")
    return await site.register(request)


ROUTES = [*(route for route in site.routes() if route.path != "/passkeys"), web.post("/passkeys", register)]
# As in some Safari releases, the signal is sent and its promise never settles.
STALL_SIGNAL = """
const send = PublicKeyCredential.signalUnknownCredential?.bind(PublicKeyCredential);
if (send) PublicKeyCredential.signalUnknownCredential = options => new Promise(() => send(options));
"""


def check(page):
    global expired
    if not page.native:
        assert not page.visible("#create")
        return
    with authenticator(page):
        expired = True
        page.click("#create")
        page.until("$('#status').textContent.includes('be saved')")
        expired = False
    page.goto()
    with authenticator(page) as held:
        if page.engine == "chromium":
            site.refusing = True
            page.run(STALL_SIGNAL)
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
            assert page.text("#status") == "" and page.js("location.search") == ""
        page.click("#create")
        page.until("$('#status').textContent.includes('already')")
        assert len(site.keys) == 1
