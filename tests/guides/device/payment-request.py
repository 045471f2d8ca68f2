"""The wallet is a real web-based payment handler, served from loopback."""

from aiohttp import web

NATIVE = "'PaymentRequest' in window"
BREAK = {"await request.show()": "request"}
WALLET = """
addEventListener('canmakepayment', event => event.respondWith(true));
addEventListener('paymentrequest', event => event.respondWith({
  methodName: event.methodData[0].supportedMethods, details: {paid: event.total.value},
}));
"""
COME_BACK = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"
EXPIRED = "PaymentRequest.prototype.show = async () => ({details: {expired: true}, complete: async () => {}})"
charges = []
keys = set()


async def quote(request):
    total = {"label": "Seed Shop", "amount": {"currency": "EUR", "value": "24.00"}}
    methods = [{"supportedMethods": f"{request.url.origin()}/wallet/pay"}]
    return web.json_response({"methods": methods, "details": {"id": "order-81", "total": total}})


async def charge(request):
    charges.append(await request.json())
    keys.add(request.headers["Idempotency-Key"])
    if charges[-1].get("token") == {"expired": True}:
        raise web.HTTPSeeOther("/")
    return web.Response(status=402 if len(charges) == 1 else 200)


async def wallet(request):
    base = f"{request.url.origin()}/wallet"
    name = request.match_info["name"]
    if name == "worker.js":
        return web.Response(text=WALLET, content_type="text/javascript")
    documents = {
        "method.json": {"default_applications": [f"{base}/app.json"]},
        "app.json": {
            "name": "Wallet",
            "icons": [{"src": "/icon.png", "sizes": "48x48", "type": "image/png"}],
            "serviceworker": {"src": "worker.js", "scope": "./"},
        },
    }
    link = f'<{base}/method.json>; rel="payment-method-manifest"'
    return web.json_response(documents.get(name, {}), headers={"Link": link})


ROUTES = [web.get("/checkout/quote", quote), web.post("/checkout/charge", charge), web.get("/wallet/{name}", wallet)]


def prepare(page):
    charges.append({})  # past the first charge, which is declined, so that every load gets the same answer
    # Finding the wallet takes the browser an uneven time, and the probe would start before or after the button shows.
    found = "PaymentRequest.prototype.canMakePayment = async () => true"
    page.cdp("Page.addScriptToEvaluateOnNewDocument", source=found)


def check(page, server):
    assert page.visible("a")
    assert page.js("$('#wallet').type") == "button", "it would submit a checkout form"
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>button { display: inline-flex; }</style>')")
    if not page.native:
        assert not page.visible("#wallet")
        return
    page.wait(lambda: page.visible("#wallet"), "the wallet button")
    page.run("$('#wallet').ariaDisabled = 'false'")  # which means enabled
    page.click("#wallet")
    page.until("$('#status').textContent.includes('declined')")
    assert page.js("$('#wallet').ariaDisabled") is None
    assert charges[0] == {"order": "order-81", "method": f"{page.origin}/wallet/pay", "token": {"paid": "24.00"}}
    page.goto()  # the browser's message about the decline would block another sheet
    page.wait(lambda: page.visible("#wallet"), "the wallet button")
    page.click("#wallet")
    page.until("$('#status').textContent === 'Paid. Thank you.'")
    page.run("PaymentRequest.prototype.show = () => { window.shownAgain = true; }; $('#wallet').click()")
    assert not page.js("window.shownAgain"), "a paid order can't be paid again"
    assert len(keys) == len(charges) == 2

    page.run(COME_BACK)
    page.until("!$('#wallet').hidden && !$('#wallet').ariaDisabled")

    page.run(EXPIRED)
    page.click("#wallet")
    page.until("$('#status').textContent.includes('Check your orders')")

    quotes = [request for request in server.requests if request.path == "/checkout/quote"]
    assert {request.headers.get("cache-control") for request in quotes} == {"no-cache"}, "Back can reuse an old total"

    page.goto()
    page.wait(lambda: page.visible("#wallet"), "the wallet button")
    page.run("window.fetch = async () => new Response(null, {status: 409})")
    page.run("PaymentRequest.prototype.show = async () => ({complete: async result => { window.result = result; }})")
    page.click("#wallet")
    page.until("$('#status').textContent.includes('has changed') && window.result === 'fail'")
