import base64
import hashlib
import json

from aiohttp import web

NATIVE = "HTMLScriptElement.supports('importmap')"
BREAK = {'type="importmap"': 'type="application/json"'}
STORE = "/lib/store.4f2a.js"
PINNED = b"export default 1"
pages = []


async def pinned(request):
    return web.Response(body=PINNED if request.match_info["name"] == "good" else b"", content_type="text/javascript")


async def hashed_page(request):
    digest = "sha384-" + base64.b64encode(hashlib.sha384(PINNED).digest()).decode()
    mapping = json.dumps({"integrity": {"/pinned/good": digest, "/pinned/altered": digest}})
    script = "window.loads = Promise.allSettled([import('/pinned/good'), import('/pinned/altered')])"
    html = f'<script type="importmap">{mapping}</script><script>{script}</script>'
    return web.Response(text=html, content_type="text/html")


async def without_report(request):
    """The example's own page, with the lazy folder mapped to one that fails."""
    return web.Response(text=pages[0].replace('"/features/"', '"/down/"'), content_type="text/html")


async def down(request):
    return web.Response(status=503)


ROUTES = [
    web.get("/pinned/{name}", pinned),
    web.get("/hashed", hashed_page),
    web.get("/outage", without_report),
    web.get("/down/report.js", down),
]


def check(page, server):
    def requested(path):
        return sum(request.path == path for request in server.requests)

    page.click("#add")
    assert requested("/features/report.js") == 0
    page.click("#report")
    page.until("$('[role=status]').textContent === 'Items: 1'")
    assert requested(STORE) == requested("/features/report.js") == 1

    pages.append(page.js("await (await fetch('/')).text()"))
    page.goto("/hashed")
    assert page.js("(await window.loads).map(load => load.status)") == ["fulfilled", "rejected"]
    page.goto("/outage")
    page.click("#report")
    page.until("$('[role=status]').textContent.includes('Reload')")
