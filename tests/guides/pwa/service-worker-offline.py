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
        response.text = response.text.replace("'/example.js'", "'/example.js', 'logo.png?v=2'")
    response.headers["Cache-Control"] = "no-store"
    response.headers["Vary"] = "Accept, Origin"
    return response


ROUTES = [web.get("/{any:.*}", unreliable_host)]


def check(page, server):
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
    assert page.js("(await fetch('/logo.png?v=2#part')).ok")
    assert page.js("fetch('/logo.png?v=2', {headers: {Accept: 'image/png'}}).then(reply => reply.ok, () => false)")

    host["up"] = True
    server.requests.clear()
    page.run("await fetch('/')")
    assert any(request.path == "/" for request in server.requests), "a router's fetch gets the current page"

    host["version"] = "shell-v2"
    page.goto()
    page.run("window.oldPage = true")
    # A request for an update joins one that is under way, which may have begun while the host was down.
    page.until("await (await navigator.serviceWorker.ready).update() && !$('button').hidden")
    assert page.js("(await caches.keys()).sort()") == ["shell-v1", "shell-v2", "someone-else"]
    server.requests.clear()
    page.click("button")
    # A script that runs while the page reloads can end in a driver error, so wait on the server's side.
    page.wait(lambda: any(request.path == "/" for request in server.requests), "the page reloads")
    page.until("!window.oldPage && (await caches.keys()).sort().join() === 'shell-v2,someone-else'")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>button { display: inline-flex }</style>')")
    assert not page.visible("button")
