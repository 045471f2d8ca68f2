from aiohttp import web

NATIVE = "HTMLScriptElement.supports('speculationrules')"
BREAK = {'type="speculationrules"': 'type="application/json"'}

FALLBACK_WITH_A_LATE_LINK = """
HTMLScriptElement.supports = () => false;
new Function(await (await fetch('/example.js')).text())();
document.body.insertAdjacentHTML('beforeend', '<p><a id="late" href="/articles/late">Added later</a></p>');
document.body.insertAdjacentHTML('beforeend', '<p><a id="here" href="/articles/tides#top">This page</a></p>');
"""


async def count_view(request):
    return web.Response(status=204)


ROUTES = [web.post("/views", count_view)]


def check(page, server):
    def requests(path):
        return [request for request in server.requests if request.path == path]

    page.wait(lambda: requests("/views"))
    assert not requests("/articles/tides")
    page.run("$('[data-no-prefetch]').rel = 'next';")  # the exclusion must hold for the prerender rule too
    page.hover("[href='/logout']")
    page.actions().pause(0.5).perform()  # longer than the hover that `moderate` waits for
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

    page.hover("[href='/logout']")  # off the first link, which would be prefetched too
    page.run(FALLBACK_WITH_A_LATE_LINK)
    for link in ("#late", "#here", "[href='/logout']", "#late"):
        page.hover(link)
    assert set(page.js("$$('link[rel=prefetch]').map(link => link.href)")) == {page.origin + "/articles/late"}
