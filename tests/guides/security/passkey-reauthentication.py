from aiohttp import web

from eval.browser.passkeys import SOFT_TOKEN, RelyingParty, authenticator, enrol

NATIVE = "window.PublicKeyCredential"
BREAK = {"await navigator.credentials.get({ publicKey })": "{}"}
FIREFOX_PREFS = SOFT_TOKEN
site = RelyingParty()
expired = False


async def replace_codes(request):
    if expired:
        raise web.HTTPSeeOther("/signed-out")
    response = await site.verify(request)
    return web.json_response({"codes": ["a1", "b2"]}) if response.status == 200 else response


ROUTES = [
    *(route for route in site.routes() if route.path != "/recovery-codes"),
    web.post("/recovery-codes", replace_codes),
]


def check(page, server):
    global expired
    assert page.visible("a")
    if not page.native:
        assert not page.visible("#confirm")
        return
    with authenticator(page):
        page.click("#confirm")
        page.until("$('#status').textContent.includes('no passkey')")
        enrol(page)
        page.click("#confirm")
        page.until("$('#status').textContent.startsWith('Save your new codes')")
        expired = True
        page.click("#confirm")
        page.until("$('#status').textContent.startsWith('Something went wrong')")
        assert "may no longer work" in page.text("#status")  # a lost answer looks the same
        assert not any(request.path == "/signed-out" for request in server.requests)
        expired = False
    with authenticator(page):  # another device, without the passkey
        page.click("#confirm")
        page.until("$('#status').textContent.startsWith('Not confirmed')")
    assert site.verified == 1 and page.text("#codes") == "a1, b2"
    page.run("$('#status').textContent = ''; window.fetch = async () => { throw new TypeError('Offline'); }")
    page.click("#confirm")
    page.until("$('#status').textContent.includes('nothing was changed')")
