import asyncio
import re

from aiohttp import web

NATIVE = "'fetchPriority' in HTMLImageElement.prototype"
BREAK = {", priority: 'low'": "", "priority: 'high', ": ""}
CONNECTIONS = 6  # each engine's limit for one HTTP/1.1 host
held = []


async def hold(request):
    held.append(asyncio.Event())
    await held[-1].wait()
    return web.Response()


async def release(request):
    held[0].set()
    return web.Response()


async def answer(request):
    return web.Response(text="3 in stock")


async def signed_out(request):
    raise web.HTTPSeeOther("/")


ROUTES = [
    web.get("/expired", signed_out),
    web.get("/hold", hold),
    web.get("/release", release),
    web.route("*", "/api/{name}", answer),
]


def check(page, server):
    assert [request.path for request in server.requests].count("/paper.webp") == 1
    # With every connection busy both requests queue, and priority decides which gets the one that is freed.
    page.run("for (let i = 0; i < args[0]; i++) fetch('/hold?' + i).catch(() => {});", CONNECTIONS)
    page.wait(lambda: len(held) == CONNECTIONS)
    page.run("dispatchEvent(new Event('online'));")
    page.click("#stock")
    page.run("await fetch(args[0], {mode: 'no-cors'});", server.origin.replace("localhost", "127.0.0.1") + "/release")

    def calls():
        return [request.path for request in server.requests if request.path.startswith("/api/")]

    page.wait(lambda: len(calls()) == 2)
    if page.engine == "chromium":
        assert calls() == ["/api/stock", "/api/log"]
    elif page.engine == "firefox":  # it opens extra connections after a click, but states each urgency; 0 is highest
        urgency = {r.path: re.search(r"u=(\d)|$", r.headers.get("priority", ""))[1] or "3" for r in server.requests}
        assert urgency["/api/stock"] < urgency["/hold?0"] < urgency["/api/log"]
        assert urgency["/boot-side.webp"] < urgency["/boot-sole.webp"]
    # WebKitGTK shows no sign of the hint over HTTP/1.1, so there this proves only that it does no harm.
    page.until("$('[role=status]').textContent === '3 in stock'")

    page.run("""document.body.insertAdjacentHTML('afterbegin',
        '<style>img { display: block; }</style><img id=logo src=/logo.png height=20 alt=Logo>');""")
    page.until("$('#logo').naturalWidth > 0")
    assert page.rect("#logo")["height"] == 20
    assert not page.visible("img[hidden]")
    assert page.style("body", "background-color") == "rgba(0, 0, 0, 0)"

    page.run("const real = fetch; window.fetch = (url, options) => real('/expired', options);")
    page.click("#stock")
    page.until("$('#stock-level').textContent === args[0]", "Try again.")

    page.run("""$('#stock-level').textContent = 'Waiting';
        window.fetch = async () => new Response(new ReadableStream({start: body => body.error('cut off')}));""")
    page.click("#stock")
    page.until("$('#stock-level').textContent === args[0]", "Try again.")
