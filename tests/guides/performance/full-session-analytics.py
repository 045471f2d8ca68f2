import json

from aiohttp import web

NATIVE = "'fetchLater' in window"
BREAK = {"batch.controller?.abort();": ""}
batches = []


async def collect(request):
    batches.append([event["name"] for event in json.loads(await request.text())["events"]])
    return web.Response(status=204)


ROUTES = [web.post("/collect", collect)]


def check(page):
    page.run("for (let i = 0; i < 19; i++) $('#like').click();")
    page.wait(lambda: batches)
    page.click("#like")
    page.click("#like")
    assert batches == [["view"] + ["like"] * 19]
    page.click("a")
    page.wait(lambda: len(batches) > 1)
    page.until("location.pathname === '/next'")
    assert batches[1:] == [["like", "like"]]
