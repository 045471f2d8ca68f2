import json

from aiohttp import web

NATIVE = "'fetchLater' in window"
BREAK = {"batch.controller?.abort();": ""}
batches = []


async def collect(request):
    batches.append([event["name"] for event in json.loads(await request.text())["events"]])
    return web.Response(status=204)


ROUTES = [web.post("/collect", collect)]


def fallback_sends_what_pagehide_tracks(page):
    """A closing tab can get pagehide while it is visible, and nothing after that."""
    batches.clear()  # /next serves the example too, and its view is still pending
    page.run("""
        addEventListener('pagehide', () => $('#like').click(), {once: true});
        dispatchEvent(new PageTransitionEvent('pagehide'));
    """)
    page.wait(lambda: sorted(name for batch in batches for name in batch) == ["like", "view"], "both events arrive")

    batches.clear()
    page.run("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    page.click("#like")
    page.click("#like")
    page.click("a")
    page.wait(lambda: batches == [["like", "like"]], "a restored page batches again")


def check(page):
    batches.clear()
    page.run("for (let i = 0; i < 19; i++) $('#like').click();")
    page.wait(lambda: batches)
    page.click("#like")
    page.click("#like")
    assert batches == [["view"] + ["like"] * 19]
    page.click("a")
    page.wait(lambda: len(batches) > 1)
    page.until("location.pathname === '/next'")
    assert batches[1:] == [["like", "like"]]
    if not page.native:
        fallback_sends_what_pagehide_tracks(page)
