import asyncio
import threading

from aiohttp import web

NATIVE = "window.navigation && window.URLPattern"
BREAK = {"event.intercept(": "void ("}
WITHOUT = ["api.Window.navigation", "api.URLPattern"]
EXEMPT = dict.fromkeys(("twice", "late"), "A page has one router, which starts with the page.")
slow = []
asked = []
answer = threading.Event()


async def tea(request):
    name = request.match_info["name"]
    asked.append(name)
    while name == "assam" and not answer.is_set():
        await asyncio.sleep(0.02)
    if name == "private":
        raise web.HTTPSeeOther("/")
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


async def let_answer(request):
    answer.set()
    return web.Response(status=204)


ROUTES = [
    web.get("/api/teas/{name}", tea),
    web.get("/slow-route-started", slow_route_started),
    web.post("/answer", let_answer),
]


def check(page):
    def arrives(title):
        page.until("window.samePage && document.title === args[0] && document.activeElement === $('h1')", title)

    page.until("document.title === 'Home'")
    assert page.focused("body")
    page.run("window.samePage = true")
    page.run("$('nav').insertAdjacentHTML('beforeend', '<a href=#content>Skip</a>')")
    page.run("document.body.insertAdjacentHTML('beforeend', '<nav aria-label=Steps><a aria-current=step>1</a></nav>')")
    page.click("[href*=earl]")
    arrives("earl grey")
    assert page.js("$$('[aria-current=page]').map(link => link.text)") == ["Earl Grey"]
    assert page.js("$$('[aria-current=step]').length") == 1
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

    asked.clear()
    page.run("""$('main').insertAdjacentHTML('beforeend', '<a id="skip" href="#content">Skip</a>');
        $('a').href = '/teas/assam'; $('a').click();
        while (!location.pathname.endsWith('assam')) await new Promise(requestAnimationFrame);
        $('#skip').click(); $('#skip').click(); history.replaceState({saved: true}, '');
        await fetch('/answer', {method: 'POST'})""")
    page.until("window.samePage && document.title === 'assam'")
    assert asked == ["assam"], "a hash link and replaceState neither stop the load nor repeat it"

    page.run("""$('#content').style.marginBlock = '150vh'; $('a').href = '/teas/mint#content'; $('a').click()""")
    page.until("window.samePage && document.title === 'mint'")
    page.until("Math.abs($('#content').getBoundingClientRect().top) < 2")

    page.run("$('a').href = '/teas/broken'; $('a').click()")
    arrives("Couldn't load this page")
    page.goto("/teas/private")
    page.until("document.title === args[0]", "Couldn't load this page")
    page.goto("/teas/oolong")
    page.until("$('#content').textContent === 'About oolong'")
    answer.clear()
    page.goto("/teas/assam#café")
    page.run("$('main').insertAdjacentHTML('beforeend', '<p id=café style=\"margin-block: 150vh\">Late</p>')")
    answer.set()
    page.until("Math.abs($('#café').getBoundingClientRect().top) < 2")
    answer.clear()
    page.goto("/nowhere")
    page.until("document.title === 'Page not found'")

    # A guard for unsaved work, listening before a second copy of the router.
    assert page.run("""if (!window.navigation) return true;
        let threw = false;
        addEventListener('error', () => { threw = true; });
        navigation.addEventListener('navigate', event => event.preventDefault(), {once: true});
        await import(location.origin + '/example.js?after-the-guard');
        $('[href*=earl]').click();
        return !threw && location.pathname === '/nowhere'"""), "the router leaves a cancelled navigation alone"

    page.goto("/")
    page.run("""document.body.style.height = '300vh'; scrollTo(0, 500);
        $('a').href = '/teas/assam'; $('a').click();
        while (!location.pathname.endsWith('assam')) await new Promise(requestAnimationFrame);
        history.replaceState({saved: true}, '');
        await fetch('/answer', {method: 'POST'})""")
    page.until("document.title === 'assam' && scrollY === 0")
    answer.clear()


fallback = check
