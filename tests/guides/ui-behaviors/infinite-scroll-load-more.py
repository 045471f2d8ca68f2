from aiohttp import web

NATIVE = "'IntersectionObserver' in window"
BREAK = {"if (next && automaticLoads > 0) observer.observe(more);": ""}
EXEMPT = {"late": "How many pages load depends on where the list is in the viewport."}
asked = []


async def posts(request):
    start = int(request.query["cursor"] or 0)
    asked.append(start)
    if asked.count(20) == 1:
        raise web.HTTPServiceUnavailable
    found = [{"title": f"<b>Post {n}</b>", "url": f"/posts/{n}"} for n in range(start, start + 5)]
    return web.json_response({"posts": found, "next": str(start + 5) if start < 20 else None})


ROUTES = [web.get("/api/posts", posts)]


def check(page):
    page.until("$$('li').length === 15")  # the fewest pages that reach 400px below the window
    page.run("scrollTo(0, 99999)")
    page.until("$$('li').length === 20")
    page.run("scrollTo(0, 99999)")
    page.frames(5)
    assert asked == [0, 5, 10, 15]

    page.click("#more")
    page.until("$('#status').textContent.startsWith('Loading failed')")
    page.click("#more")
    page.until("$('#status').textContent === '25 posts shown. That is all.'")
    assert asked == [0, 5, 10, 15, 20, 20]
    assert page.js("document.activeElement.textContent") == "<b>Post 20</b>"
    assert not page.visible("#more")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>#more { display: block; margin: auto }</style>')")
    assert not page.visible("#more"), "centring the button brought it back after the last page"
    assert page.focused("li"), "focus doesn't depend on an item having a link"

    page.goto()
    page.until("$$('li').length === 15")
    page.run("document.body.insertAdjacentHTML('afterbegin', '<input aria-label=Search>')")
    page.run("$('#more').click(); $('input').focus()")
    page.until("$$('li').length === 20")
    assert page.focused("input"), "the page arrived and took focus from a field"
    page.run("$('#more').focus({preventScroll: true}); $('#more').click(); scrollTo(0, 0)")
    page.until("$$('li').length === 25")
    assert page.focused("li") and page.js("scrollY") == 0, "the page arrived and pulled the reader back down"
