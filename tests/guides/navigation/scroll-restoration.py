from aiohttp import web

NATIVE = "'scrollRestoration' in history"
BREAK = {"readPlace()?.count ?? 20": "20"}
ids = [f"p{number}" for number in range(100)]


async def posts(request):
    start = ids.index(request.query["after"]) + 1 if request.query["after"] else 0
    chosen = ids[start : start + int(request.query["count"])]
    return web.json_response([{"id": id_, "title": id_} for id_ in chosen], headers={"Cache-Control": "no-store"})


async def tall_page(request):
    """Long enough for the browser to scroll to a fragment before the posts arrive."""
    html = """<!doctype html><html lang="en"><title>Posts</title>
        <style>html { overflow-anchor: none } li { height: 6rem }</style><h1 style="height: 200vh">Posts</h1>
        <ul id="posts"></ul><button id="more">Load more</button><p id="posts-status"></p><p id="end">End</p>
        <script type="module" src="/example.js"></script>"""
    return web.Response(text=html, content_type="text/html")


ROUTES = [web.get("/api/posts", posts), web.get("/tall.html", tall_page)]
IN_PLACE = "Math.abs($('#p24').getBoundingClientRect().top + 30) < 2"


def open_post(page):
    link = page.rect("#p26 a")  # a click on the element may scroll first
    page.click_at(int(link["left"]) + 5, int(link["top"]) + 5)
    page.until("$('h1')?.textContent === 'A post'")


def check(page):
    page.until("$$('li').length === 20")
    page.click("button")
    page.until("$$('li').length === 40")
    page.run("scrollBy(0, $('#p24').getBoundingClientRect().top + 30)")
    page.run("document.body.append(Object.assign(document.createElement('a'), {id: 'up', href: '#p0'}))")
    page.run("$('#up').click()")
    page.until("scrollY < 100")
    page.run("history.back()")
    page.until(IN_PLACE)
    page.run("history.forward()")
    page.until("scrollY < 100")
    page.run("history.back()")
    page.until(IN_PLACE)
    open_post(page)
    page.driver.back()
    page.until(IN_PLACE)
    page.frames(10)  # WebKit scrolls to the focused link a little later
    assert page.js(IN_PLACE)

    # Now as if the back/forward cache had dropped the page.
    page.run("addEventListener('pageshow', ({persisted}) => persisted && location.reload()); window.oldPage = true")
    open_post(page)

    ids.insert(0, "newer")
    page.driver.back()
    page.until(f"!window.oldPage && $('#newer') && {IN_PLACE}")
    assert page.focused("#p26 a")
    page.driver.refresh()
    page.until(IN_PLACE)

    page.run("document.body.insertAdjacentHTML('beforeend', '<a id=home href=/ >Home</a>'); window.oldPage = true")
    page.click("#home")
    page.until("!window.oldPage && $$('li').length === 20 && scrollY === 0")

    page.goto("/post.html")
    page.goto()
    page.until("$$('li').length === 20")
    assert page.js("scrollY") == 0

    ids.insert(0, "newest")
    page.driver.refresh()
    page.until("$('#newest')")
    assert page.js("scrollY") == 0, "a reload at the top shows the new post"

    page.run("scrollBy(0, $('#p4').getBoundingClientRect().top + 30)")
    ids.remove("p4")
    page.driver.refresh()
    page.until("Math.abs($('#p5').getBoundingClientRect().top + 30) < 2")

    page.goto("/post.html")
    page.goto("/#p6")
    page.until("Math.abs($('#p6').getBoundingClientRect().top) < 2")

    page.goto()
    page.until("$$('li').length === 20")
    page.run("document.body.style.paddingBottom = '200vh'; scrollTo(0, 1e5)")  # a footer taller than the window
    page.driver.refresh()
    page.until("scrollY > innerHeight")

    page.goto("/post.html")
    page.goto()
    page.until("$$('li').length === 20")
    page.run("$('#p1').insertAdjacentHTML('beforeend', ' <a id=comments href=#p15>Comments</a>')")
    page.click("#comments")
    page.until("scrollY > innerHeight")
    page.run("history.back()")
    page.until("scrollY < 100")
    page.wait(lambda: page.focused("#comments"), "focus goes to the link that was followed, not the item's first")

    page.run("scrollTo(0, 500)")
    page.until("JSON.parse(sessionStorage[`place:${history.state.key}`]).index > 2")
    page.run("history.forward()")
    page.until("scrollY > 1000")
    page.run("history.back()")
    page.until("Math.abs(scrollY - 500) < 2")

    page.goto("/post.html")
    page.goto("/tall.html#end")
    page.until("$$('li').length === 20 && $('#end').getBoundingClientRect().top < innerHeight")

    page.run("$('#p18').insertAdjacentHTML('beforeend', '<ul><li><a id=tag href=#p0>Tag</a></ul>')")
    page.click("#tag")
    page.until("location.hash === '#p0'")
    page.run("document.activeElement.blur(); history.back()")
    page.wait(lambda: page.focused("#tag"), "a link in a nested list gets focus back")

    page.goto("/post.html")
    all_ids = ids.copy()
    ids.clear()
    try:
        page.goto("/tall.html")
        page.until("$('#posts-status').textContent === '0 posts shown.'")
        page.run("scrollTo(0, 400)")
        page.frames()
        page.run("window.oldPage = true; setTimeout(() => location.reload())")  # Firefox's driver forgets the position
        page.until("!window.oldPage && Math.abs(scrollY - 400) < 2")
    finally:
        ids.extend(all_ids)

    page.goto("/post.html")
    page.goto("/tall.html")
    page.until("$$('li').length === 20")
    page.run("$('#posts').hidden = true; scrollTo(0, 300)")
    page.frames()
    page.run("window.oldPage = true; setTimeout(() => location.reload())")
    page.until("!window.oldPage && $$('li').length === 20")
    page.wait(lambda: abs(page.js("scrollY") - 300) < 2, "a hidden list leaves the position to the browser")
