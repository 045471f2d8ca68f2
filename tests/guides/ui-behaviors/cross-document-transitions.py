import asyncio

from aiohttp import ClientSession, web

from eval.browser.animations import HOLD, release, seek
from eval.browser.server import WATCH_ERRORS

NATIVE = "'CSSViewTransitionRule' in window"
EXEMPT = {"twice": "The name belongs to the one main photo of a page."}
BREAK = {'<link rel="expect" href="#photo" blocking="render">': ""}


async def slow_page(request):
    """The example's second page, with the shared image arriving well after the rest."""
    async with ClientSession(headers={"Accept": "text/html"}) as client:
        page = await client.get(request.url.with_path("/lamp"))
        start, tag, rest = (await page.text()).partition("<img")
    response = web.StreamResponse(headers={"Content-Type": "text/html"})
    await response.prepare(request)
    await response.write(start.encode() + b" " * 2048)
    await asyncio.sleep(1)
    await response.write((tag + rest).encode())
    return response


async def watch_and_hold(request):
    note_theme = "window.revealedAs = document.documentElement.style.colorScheme;"
    hold = f"addEventListener('pagereveal', () => {{ {note_theme} {HOLD} }});"
    return web.Response(text=WATCH_ERRORS + hold, content_type="text/javascript")


ROUTES = [web.get("/lamp.html", slow_page), web.get("/__watch.js", watch_and_hold)]


def check(page):
    page.run("localStorage.setItem('theme', 'light')")
    page.click("a")
    page.until("location.pathname === '/lamp.html' && $('#photo')")
    if page.native:
        seek(page, 0.3)
        assert 130 < float(page.style("html", "width", "::view-transition-group(photo)").removesuffix("px")) < 470
        assert page.js("revealedAs") == "light"
    release(page)
    assert page.rect("#photo")["width"] == 480
    page.run("$('main').style.width = '300px'")
    assert page.rect("#photo")["width"] == 300, "the photo overflows a phone's screen"
    if page.native:
        # The opt-in must not depend on the main style sheet, which may still be loading.
        page.run("$$('style').find(sheet => sheet.textContent.includes('#photo')).remove()")
        page.run("addEventListener('pageswap', event => { sessionStorage.animated = !!event.viewTransition; })")
        page.click("nav a")
        page.until("location.pathname === '/' && sessionStorage.animated === 'true'")
        release(page)

    page.run("localStorage.removeItem('theme')")
    page.goto()
    page.run("await import('/theme.js')")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>:root { color-scheme: light; }</style>')")
    assert page.style("html", "color-scheme") == "light", "with no saved theme, the page's own CSS decides"
    release(page)
