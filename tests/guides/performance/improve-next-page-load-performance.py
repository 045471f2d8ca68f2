from aiohttp import web

NATIVE = "HTMLScriptElement.supports('speculationrules')"
BREAK = {'type="speculationrules"': 'type="application/json"'}


async def count_view(request):
    return web.Response(status=204)


ROUTES = [web.post("/views", count_view)]


def check(page, server):
    def requests(path):
        return [request for request in server.requests if request.path == path]

    page.wait(lambda: requests("/views"))
    assert not requests("/articles/tides")
    page.hover("[href='/logout']")
    page.hover("a")
    if page.native or page.js("document.createElement('link').relList.supports('prefetch')"):
        assert page.wait(lambda: requests("/articles/tides"))[0].headers["sec-purpose"] == "prefetch"
    page.click("a")
    page.until("location.pathname === '/articles/tides'")
    page.wait(lambda: len(requests("/views")) == 2)
    if page.native:
        assert len(requests("/articles/tides")) == 1
        assert page.js("performance.getEntriesByType('navigation')[0].deliveryType") == "navigational-prefetch"
    assert not requests("/logout")
