from aiohttp import web

LAST_PAGE = 2
server = {"failing": True}


async def posts(request):
    number = int(request.query["cursor"] or 0)
    if number == LAST_PAGE and server["failing"]:
        return web.Response(status=500)
    found = [{"title": f"Post {at}", "url": f"/posts/{at}"} for at in (2 * number + 1, 2 * number + 2)]
    return web.json_response({"posts": found, "next": str(number + 1) if number < LAST_PAGE else None})


async def set_failing(request):
    server["failing"] = request.query["on"] == "1"
    return web.Response()


ROUTES = [web.get("/api/posts", posts), web.get("/failing", set_failing)]


def check(page, ui):
    ui.shows("Loading failed. Press Load more to try again.")  # two pages loaded with no scrolling
    assert [link.text for link in ui.all("link")] == [f"Post {at}" for at in range(1, 5)]

    page.run("await fetch('/failing?on=0')")
    ui.click("button", "Load more")
    ui.shows("6 posts shown. That is all.")
    page.until("document.activeElement === args[0]", ui.all("listitem")[4])  # the item, which may have no link
    ui.gone("button", "Load more")
    page.run("await fetch('/failing?on=1')")
