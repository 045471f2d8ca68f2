from aiohttp import web

NATIVE = "'onpageshow' in window"
BREAK = {"if (persisted) resume();": ""}
# Under its driver, Firefox caches no page without these.
FIREFOX_PREFS = {
    "browser.sessionhistory.max_total_viewers": 3,
    "docshell.shistory.bfcache.allow_unload_listeners": True,
}
sockets = []


async def basket(request):
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    sockets.append(socket)
    try:
        await socket.receive()
    finally:
        sockets.remove(socket)
    return socket


async def checkout(request):
    script = "<script>localStorage.setItem('basket-count', 3)</script>"
    return web.Response(text=f"<!doctype html><title>Checkout</title>Checkout{script}", content_type="text/html")


async def push_count(request):
    await sockets[0].send_str("5")
    return web.Response()


async def hang_up(request):
    await sockets[0].close()
    return web.Response()


ROUTES = [
    web.get("/hang-up", hang_up),
    web.get("/push", push_count),
    web.get("/basket", basket),
    web.get("/checkout", checkout),
]


def check(page, server):
    page.wait(lambda: sockets)
    assert page.text("#basket") == "0"
    page.run("document.body.dataset.visit = 'first';")
    if page.engine == "firefox":  # as the guide warns, closing in `pagehide` is too late there
        page.run("await fetch('/hang-up');")
        page.wait(lambda: not sockets)
        page.frames()
    page.click("a")
    page.until("localStorage.getItem('basket-count') === '3'")
    page.wait(lambda: not sockets)
    page.run("setTimeout(() => history.back(), 50);")
    page.until("$('#basket').textContent === '3'")
    assert page.js("document.body.dataset.visit") == "first"
    assert [request.path for request in server.requests].count("/") == 1
    page.wait(lambda: len(sockets) == 1)
    page.run("await fetch('/push');")
    page.until("$('#basket').textContent === '5'")
    page.goto()
    assert page.text("#basket") == "5", "a pushed count outlasts the visit"
