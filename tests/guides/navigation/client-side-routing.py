import asyncio

from aiohttp import web

NATIVE = "window.navigation && window.URLPattern"
BREAK = {"event.intercept(": "void ("}
slow = []
host = {"legacy": False}


async def tea(request):
    name = request.match_info["name"]
    if name == "sencha":
        slow.append(request)
        try:
            await asyncio.Event().wait()
        finally:
            slow.remove(request)
    return web.Response(text=f"About {name}", status=500 if name == "broken" else 200)


async def slow_route_started(request):
    while not slow:
        await asyncio.sleep(0.02)
    return web.Response(headers={"Cache-Control": "no-store"})


async def script(request):
    *_, example_files = request.app.router.routes()
    response = await example_files.handler(request)
    if host["legacy"]:
        response.text = "window.navigation = window.URLPattern = undefined;\n" + response.text
    response.headers["Cache-Control"] = "no-store"
    return response


ROUTES = [
    web.get("/api/teas/{name}", tea),
    web.get("/slow-route-started", slow_route_started),
    web.get("/example.js", script),
]


def journey(page):
    def arrives(title):
        page.until("window.samePage && document.title === args[0] && document.activeElement === $('h1')", title)

    page.until("document.title === 'Home'")
    assert page.focused("body")
    page.run("window.samePage = true")
    page.click("[href*=earl]")
    arrives("earl grey")
    assert page.text("[aria-current=page]") == "Earl Grey"
    page.run("$('a').focus(); history.back()")
    arrives("Home")

    page.run("""document.body.style.height = '300vh'; $('a').focus(); scrollTo(0, 200);
        history.replaceState(null, '', '?sort=name'); await window.navigation?.transition?.finished""")
    page.frames()
    assert page.focused("a") and page.js("scrollY") == 200, "a filter moves neither focus nor scroll"

    # One script, because a driver waits for a pending navigation between commands.
    page.run("$('[href*=sencha]').click(); await fetch('/slow-route-started'); $('[href*=earl]').click()")
    arrives("earl grey")
    page.wait(lambda: not slow, "the slow route is cancelled")

    page.run("$('a').href = '/teas/broken'; $('a').click()")
    arrives("Couldn't load this page")
    page.goto("/teas/oolong")
    page.until("$('#content').textContent === 'About oolong'")
    page.goto("/nowhere")
    page.until("document.title === 'Page not found'")


def check(page):
    journey(page)
    host["legacy"] = True
    page.goto()
    assert page.js("!window.navigation")
    journey(page)
