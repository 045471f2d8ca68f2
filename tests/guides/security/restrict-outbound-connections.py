from aiohttp import web

# A header can't be feature-detected, and only Chromium is known to enforce this one.
NATIVE = "'chrome' in window"
BREAK = {"Connection-Allowlist:": "Connection-Allowlist-Report-Only:"}
LEAK = """
const image = Object.assign(new Image(), {src: args[0] + '/leak.png'});
const attempts = [fetch(args[0] + '/leak.svg', {mode: 'no-cors'}), image.decode()];
return (await Promise.allSettled(attempts)).map(attempt => attempt.status);
"""


async def balance(request):
    return web.json_response({"balance": 42})


async def moved(request):
    raise web.HTTPFound("/api/balance")


ROUTES = [web.get("/api/balance", balance), web.get("/moved", moved)]


def check(page, server):
    other = page.origin.replace("localhost", "127.0.0.1")
    page.click("button")
    page.until("$('#status').textContent === 'Balance: 42'")
    assert page.run(LEAK, other) == ["rejected", "rejected"]
    assert page.js("await fetch('/moved').then(() => false, () => true)") == page.native
    if page.native:
        page.run("setTimeout(() => location.assign(args[0]))", other + "/leak")
        page.until("location.protocol === 'chrome-error:'")
        page.goto()
    assert not any("leak" in request.path for request in server.requests)
