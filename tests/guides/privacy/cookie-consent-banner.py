from aiohttp import web

NATIVE = "'localStorage' in window"
BREAK = {"if (allowed) {": "if (allowed !== false) {"}
FIREFOX_PREFS = {"privacy.globalprivacycontrol.enabled": True}


async def stats(request):
    return web.Response(text="document.cookie = 'stats_id=1; Path=/'", content_type="text/javascript")


ROUTES = [web.get("/stats.js", stats)]
TRACKED = "document.cookie.includes('stats_id')"
LOADED = "!!$('script[src*=stats]')"


def check(page, server):
    assert not page.js(LOADED)
    assert page.visible("#consent") == (page.engine != "firefox")  # Firefox is sending the privacy signal
    page.click("#settings")
    assert page.focused("#consent")
    page.axe()
    page.click("[value=no]")
    assert page.focused("#settings")
    page.goto()
    assert not page.visible("#consent")
    assert not any(request.path == "/stats.js" for request in server.requests)
    page.click("#settings")
    page.click("[value=yes]")
    page.until(TRACKED)
    page.goto()
    page.until(LOADED)
    page.click("#settings")
    page.click("[value=no]")
    page.until(f"!{TRACKED} && !{LOADED} && document.readyState === 'complete'")
