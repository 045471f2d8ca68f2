from aiohttp import web

NATIVE = "true"
BREAK = {"report.querySelector('.reload-page').hidden = false;": ""}


async def chunk(request):
    """The host's page until the browser has the new build, as after a deploy."""
    if "build" not in request.cookies:
        return web.Response(text="<!doctype html>", content_type="text/html")
    return web.Response(text="export const summary = () => '12 orders';", content_type="text/javascript")


ROUTES = [web.get("/assets/report-4f2a.js", chunk)]


def check(page):
    page.click(".show-report")
    page.until("$('[role=status]').textContent.includes('updated')")
    assert page.visible(".reload-page")
    page.run("document.cookie = 'build=2'; window.oldPage = true")
    page.click(".reload-page")
    page.until("!window.oldPage && document.readyState === 'complete'")
    page.run("$('.reload-page').hidden = false")  # as after a failure that a retry gets past
    page.click(".show-report")
    page.until("$('[role=status]').textContent === '12 orders'")
    assert not page.visible(".reload-page")
    page.run("document.cookie = 'build=; max-age=0'")
