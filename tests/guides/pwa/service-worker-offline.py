from aiohttp import web

NATIVE = "navigator.serviceWorker"
BREAK = {"event.respondWith(page(event, url.pathname))": "void 0"}
host = {"up": True, "version": "shell-v1"}


async def unreliable_host(request):
    if not host["up"]:
        request.transport.abort()
        return web.Response()
    *_, example_files = request.app.router.routes()
    response = await example_files.handler(request)
    if request.path == "/sw.js":
        response.text = response.text.replace("shell-v1", host["version"])
    response.headers["Cache-Control"] = "no-store"
    return response


ROUTES = [web.get("/{any:.*}", unreliable_host)]


def check(page):
    page.until("(await navigator.serviceWorker.getRegistration()).active.state === 'activated'")
    assert not page.visible("button")
    page.run("await caches.open('someone-else')")

    host["up"] = False
    page.goto("/never-seen")
    assert page.text("h1") == "You're offline"
    page.axe()
    page.goto("/?from=home-screen")
    assert page.text("h1") == "Field notes"
    assert page.js("(await fetch('/example.js')).ok")

    host.update(up=True, version="shell-v2")
    page.goto()
    page.run("await (await navigator.serviceWorker.ready).update(); window.oldPage = true")
    page.wait(lambda: page.visible("button"), "the update is offered")
    assert page.js("(await caches.keys()).sort()") == ["shell-v1", "shell-v2", "someone-else"]
    page.click("button")
    page.until("!window.oldPage && (await caches.keys()).sort().join() === 'shell-v2,someone-else'")
