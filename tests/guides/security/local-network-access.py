from aiohttp import web

NATIVE = "'targetAddressSpace' in Request.prototype"
BREAK = {"['loopback-network', 'local-network-access']": "[]"}
HOLDS_NEXT_REQUEST = """
const real = fetch;
window.fetch = () => new Promise((_, reject) => { window.fetch = real; window.failHeld = reject; });
"""
pages = []


async def printer(request):
    return web.json_response({"name": "Labeler"}, headers={"Access-Control-Allow-Origin": request.headers["Origin"]})


async def public_page(request):
    """The example's own page, which Chromium is told to treat as if it came from the internet."""
    headers = {"Content-Security-Policy": "treat-as-public-address"}
    return web.Response(text=pages[0], content_type="text/html", headers=headers)


ROUTES = [web.get("/printer", printer), web.get("/public", public_page)]


def check(page, server):
    def permit(setting):
        page.cdp("Browser.setPermission", permission={"name": "loopback-network"}, setting=setting, origin=page.origin)

    if page.native:
        pages.append(page.js("await (await fetch('/')).text()"))
        page.goto("/public")
    page.type("input", page.origin.rpartition(":")[2])
    if page.native:
        permit("denied")
        page.click("button")
        page.until("$('#status').textContent.includes('blocked')")
        assert not any(request.path == "/printer" for request in server.requests)
        permit("granted")
    page.run(HOLDS_NEXT_REQUEST)
    page.click("button")
    page.until("!!window.failHeld")
    page.click("button")
    page.until("$('#status').textContent === 'Connected to Labeler.'")
    page.run("failHeld(new TypeError())")
    page.frames(10)
    assert page.text("#status") == "Connected to Labeler."

    page.run("window.fetch = async (_, options) => { window.sent = options; return new Response('', {status: 500}); }")
    page.click("button")
    page.until("$('#status').textContent.includes('error 500')")
    assert page.js("!('targetAddressSpace' in sent)"), "older Chromium fails a request that has the hint"
