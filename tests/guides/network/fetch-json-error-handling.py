import asyncio

from aiohttp import web

NATIVE = "AbortSignal.timeout && AbortSignal.any"
BREAK = {"[signal, deadline]": "[signal]"}
WITHOUT = ["api.AbortSignal.any_static"]
stalled = []


async def order(request):
    match request.match_info["number"]:
        case "missing":
            return web.json_response({}, status=404)
        case "proxy":
            return web.Response(status=502, text="<h1>Bad gateway</h1>", content_type="text/html")
        case "portal":
            return web.Response(text="<h1>Sign in</h1>", content_type="text/html")
        case "empty":
            return web.Response(status=204)
        case "drop":
            request.transport.abort()
        case "stall":
            response = web.StreamResponse(headers={"Content-Type": "application/json"})
            await response.prepare(request)
            await response.write(b'{"state":')
            stalled.append(request)
            try:
                await asyncio.Event().wait()
            finally:
                stalled.remove(request)
    return web.json_response({"state": f"Shipped {request.match_info['number']}"})


async def create(request):
    if request.content_type == "application/vnd.api+json":
        return web.json_response("own type")
    is_json = request.content_type == "application/json" and await request.json() == {"item": "tea"}
    return web.Response(status=201 if is_json else 400)


ROUTES = [web.get("/api/orders/{number}", order), web.post("/api/orders", create)]
CREATE = "(await import('/example.js')).fetchJson('/api/orders', {json: {item: 'tea'}})"
OWN_TYPE = """(await import('/example.js'))
  .fetchJson('/api/orders', {json: {}, headers: {'content-type': 'application/vnd.api+json'}})"""


def check(page):
    def track(number, message):
        page.run("$('input').value = args[0]; $('button').click()", number)
        page.until("$('[role=status]').textContent.startsWith(args[0])", message)

    page.type("input", "a#1?")
    page.press("enter")
    page.until("$('[role=status]').textContent === 'Shipped a#1?'")
    track("proxy", "The server had a problem")
    track("missing", "No order")
    track("portal", "The server had a problem")
    track("empty", "No news")
    track("drop", "Couldn't reach")
    assert page.js(CREATE) is None, "a 201 with no body is a success"
    assert page.js(OWN_TYPE) == "own type"

    track("stall", "Looking")
    page.wait(lambda: stalled)
    track("7", "Shipped 7")
    page.wait(lambda: not stalled, "the first request is cancelled")

    page.run("const timeout = AbortSignal.timeout; AbortSignal.timeout = () => timeout.call(AbortSignal, 200)")
    track("stall", "That took too long")
    assert page.focused("input")


fallback = check
