import asyncio

from aiohttp import web

NATIVE = "'blocking' in HTMLScriptElement.prototype"
BREAK = {' blocking="render"': ""}
DELAY = 1.5  # longer than the fallback waits
STALL = 8  # longer than WebKit holds the first paint


async def assignment(request):
    await asyncio.sleep(STALL if "stalled" in request.cookies else DELAY)
    headers = {"Cache-Control": "no-store"}
    return web.Response(text="export const variant = 'b';", content_type="text/javascript", headers=headers)


ROUTES = [web.get("/experiments/signup.js", assignment)]


def check(page):
    if page.native:
        painted = page.until("performance.getEntriesByName('first-contentful-paint')[0]?.startTime")
        assert painted >= page.js("performance.getEntriesByName(origin + '/experiments/signup.js')[0].responseEnd")
        assert page.visible(".variant-b")
        assert not page.visible(".variant-a")
        page.run("document.body.insertAdjacentHTML('beforeend', '<p class=variant-a>Another use of the class</p>')")
        assert page.visible("p.variant-a")
    else:
        variant = page.js("document.documentElement.dataset.variant")
        assert (variant, page.visible(".variant-a"), page.visible(".variant-b")) in [
            ("timeout", True, False),
            ("b", False, True),  # a stalled browser can run the script before the overdue timer
        ]
        page.run("delete document.documentElement.dataset.variant;")
        assert not page.visible(".variant-a")
        assert not page.visible(".variant-b")

    if page.native and page.engine == "webkit":
        page.run("document.cookie = 'stalled=1';")
        page.goto()
        page.run("document.cookie = 'stalled=; max-age=0'; await import('/experiment.js');")
        assert page.js("document.documentElement.dataset.variant") == "timeout"
        assert page.visible(".variant-a"), "a late script swaps the control that WebKit has painted"

    page.run("document.documentElement.dataset.variant = 'b'")
    page.run("$('.variant-b').innerHTML = '<span class=control>Field</span>'")
    assert page.visible(".control"), "a CSS framework's field wrapper is hidden inside the variant"
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>a { display: flex !important }</style>')")
    assert not page.visible(".variant-a"), "a display utility shows both variants"
