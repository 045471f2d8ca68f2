import asyncio

from aiohttp import web

NATIVE = "PerformanceObserver.supportedEntryTypes.includes('interaction-contentful-paint')"
BREAK = {"type: 'interaction-contentful-paint'": "type: 'mark'"}
# Firefox's driver has a module map of its own, so the page must do the importing.
EXPOSE = """
const text = `import * as module from '${args[0]}'; window.${args[1]} = module;`;
document.head.append(Object.assign(document.createElement('script'), {type: 'module', text}));
"""
TIMINGS = "[...window.example.timings.values()]"


async def reports(request):
    await asyncio.sleep(0.3)
    return web.Response(text="Quarterly reports for every region")


async def signed_out(request):
    raise web.HTTPSeeOther("/")


ROUTES = [web.get("/expired", signed_out), web.get("/api/reports", reports)]


def check(page):
    page.run(EXPOSE, "/example.js", "example")
    page.until("Boolean(window.example)")
    page.frames()
    clicked_after = page.js("performance.now()")
    page.click("#open")
    if not page.native:  # a later URL mustn't label this interaction
        page.run("history.replaceState(null, '', '/elsewhere');")
    measure = "contentMs" if page.native else "estimatedMs"
    page.until(f"{TIMINGS}.some(timing => timing.url && timing.{measure})")
    (timing,) = page.js(TIMINGS)
    assert timing["url"] == page.origin + "/reports"
    assert 290 <= timing[measure] <= page.js("performance.now()") - clicked_after
    if page.native:
        assert timing["element"] == "h1"
        assert timing["firstPaintMs"] >= 290

    page.run("const real = fetch; window.fetch = (url, options) => real('/expired', options);")
    page.click("#open")
    page.until("$('#page-title').textContent === args[0]", "Couldn't load the reports")

    page.run("""$('#page-title').textContent = 'Waiting';
        window.fetch = async () => new Response(new ReadableStream({start: body => body.error('cut off')}));""")
    page.click("#open")
    page.until("$('#page-title').textContent === args[0]", "Couldn't load the reports")
