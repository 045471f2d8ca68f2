import asyncio

from aiohttp import web

NATIVE = "window.EventSource"
BREAK = {"lastId = lastEventId;": ""}
asked = []
job = {"running": False}
STREAMS = [
    'retry: 50\n\n: ping\n\nid: 1\nevent: progress\ndata: {"percent":40}\n\n',
    'id: 2\nevent: progress\ndata: {"percent":70}\n\n',
    None,
    *["retry: 10\n\n: ping\n\n", None] * 5,  # a quiet job outlasts separate outages
    "retry: 50\n\nevent: done\ndata: {}\n\n",
]


async def long_job(request):
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream", "Cache-Control": "no-cache"})
    await response.prepare(request)
    await response.write(b"retry: 50\n\n")
    while job["running"]:
        await asyncio.sleep(0.05)
    await response.write(b"event: done\ndata: {}\n\n")
    return response


async def events(request):
    asked.append((request.headers.get("Last-Event-ID"), request.query["after"]))
    if len(asked) > len(STREAMS):
        return await long_job(request)
    stream = STREAMS[len(asked) - 1]
    return web.Response(text=stream, content_type="text/event-stream") if stream else web.Response(status=502)


async def elsewhere(request):
    return web.Response(text="<!doctype html><title>Elsewhere</title><p>Another page", content_type="text/html")


ROUTES = [web.get("/imports/7/events", events), web.get("/elsewhere", elsewhere)]


def check(page):
    page.run("window.Math.random = () => 0.01")
    page.patience = 20  # Firefox waits at least half a second before each retry
    page.until("$('[role=status]').textContent === 'Import finished.'")
    assert page.js("$('progress').value") == 100
    page.run("await new Promise(resolve => setTimeout(resolve, 200))")  # an unclosed source would be back by now
    assert asked[:4] == [(None, ""), ("1", ""), ("2", ""), (None, "2")]
    assert len(asked) == len(STREAMS)
    assert page.text("[role=status]") == "Import finished."

    job["running"] = True
    page.goto()
    page.until("$('[role=status]').textContent === 'Importing…'")
    page.run("document.body.insertAdjacentHTML('beforeend', '<a href=/elsewhere>Leave</a>')")
    page.click("a")
    page.until("!$('progress')")
    page.driver.back()
    page.until("$('[role=status]').textContent === 'Importing…'")
    page.run("await new Promise(resolve => setTimeout(resolve, 300))")  # time for a revived source to connect
    job["running"] = False
    page.until("$('[role=status]').textContent === 'Import finished.'")
    requests = len(asked)
    page.run("await new Promise(resolve => setTimeout(resolve, 500))")
    assert len(asked) == requests, "a source from before Back keeps reconnecting"
