from aiohttp import web

NATIVE = "'userActivation' in navigator"
BREAK = {"const tab = window.open('', '_blank');": "await fetch('/'); const tab = window.open('', '_blank');"}
# Drivers switch pop-up blocking off, so the check notes whether the call came during the click.
WATCH_OPEN = """
window.open = () => { window.openedDuring = window.event?.type; return window.tab; };
window.tab = args[0] ? {location: {replace(url) { window.sentTo = url.pathname; }}} : null;
"""


async def link(request):
    return web.json_response({"url": "/invoice/7"})


ROUTES = [web.post("/api/invoice-link", link)]


def check(page):
    page.run(WATCH_OPEN, False)
    page.click(".open-invoice")
    page.until("$('[role=status] a')?.pathname === '/invoice/7'")
    assert page.js("openedDuring") == "click"
    page.run(WATCH_OPEN, True)
    page.run("$('.open-invoice').ariaDisabled = 'false';")
    page.click(".open-invoice")
    page.until("window.sentTo === '/invoice/7'")

    page.run(WATCH_OPEN, False)
    page.run("window.fetch = async () => Response.json({url: null});")
    page.click(".open-invoice")
    page.until("$('[role=status]').textContent.includes('Try again')")
