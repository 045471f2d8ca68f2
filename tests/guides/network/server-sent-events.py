from aiohttp import web

NATIVE = "window.EventSource"
BREAK = {"lastId = lastEventId;": ""}
asked = []
STREAMS = [
    'retry: 50\n\n: ping\n\nid: 1\nevent: progress\ndata: {"percent":40}\n\n',
    'id: 2\nevent: progress\ndata: {"percent":70}\n\n',
    None,
    *["retry: 10\n\n: ping\n\n", None] * 5,  # a quiet job outlasts separate outages
    "retry: 50\n\nevent: done\ndata: {}\n\n",
]


async def events(request):
    asked.append((request.headers.get("Last-Event-ID"), request.query["after"]))
    stream = STREAMS[len(asked) - 1]
    return web.Response(text=stream, content_type="text/event-stream") if stream else web.Response(status=502)


ROUTES = [web.get("/imports/7/events", events)]


def check(page):
    page.run("window.Math.random = () => 0.01")
    page.patience = 20  # Firefox waits at least half a second before each retry
    page.until("$('[role=status]').textContent === 'Import finished.'")
    assert page.js("$('progress').value") == 100
    page.run("await new Promise(resolve => setTimeout(resolve, 200))")  # an unclosed source would be back by now
    assert asked[:4] == [(None, ""), ("1", ""), ("2", ""), (None, "2")]
    assert len(asked) == len(STREAMS)
    assert page.text("[role=status]") == "Import finished."
