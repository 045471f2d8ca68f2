from aiohttp import web

NATIVE = "CSS.supports('display', 'grid-lanes')"
BREAK = {"  display: grid-lanes;\n": ""}
CHROMIUM_FLAGS = ["--enable-experimental-web-platform-features"]
BEHIND_FLAG = ["chromium"]
HEIGHTS = {"tower": 600, "bay": 200, "market": 400, "bridge": 300, "gate": 500}


async def photo(request):
    height = HEIGHTS[request.match_info["name"]]
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="400" height="{height}"/>'
    return web.Response(text=svg, content_type="image/svg+xml")


ROUTES = [web.get("/{name}.jpg", photo)]


def check(page):
    tower, bay, market, bridge, gate = page.js("$$('li').map(item => item.getBoundingClientRect().toJSON())")
    assert tower["top"] == bay["top"] == market["top"]
    if page.native:
        pairs = [(bay, bridge), (market, gate)]
        assert "32px" in {page.style(".wall", "fit-tolerance"), page.style(".wall", "flow-tolerance")}
    else:
        pairs = [(tower, bridge), (bay, gate)]
        assert len(set(page.js("$$('img').map(image => image.height)"))) == 1
    for above, below in pairs:
        assert below["left"] == above["left"]
        assert abs(below["top"] - above["bottom"] - 16) < 1

    page.press("tab", "tab", "tab", "tab")
    assert page.focused("[href='/bridge']")

    page.run("$('.wall').style.height = '3000px'")
    assert abs(page.rect("li:nth-child(4)")["top"] - bridge["top"]) < 30, "a tall wall doesn't spread its rows"
    page.run("$('li').append('Tower'.repeat(20))")
    assert page.js("$('li').scrollWidth === $('li').clientWidth")

    page.goto()
    for parent in ("display: flex", "display: grid; place-items: center"):
        page.run("document.body.style.cssText = args[0]", parent)
        assert page.rect("li")["top"] == page.rect("li:nth-child(3)")["top"], parent
    page.run("$('.wall').hidden = true")
    assert not page.visible(".wall")

    page.goto()
    caption = '<p>By <img src="bay.jpg" alt="" width="24" height="24"> <a href="/ann">Ann</a></p>'
    page.run("$('li').insertAdjacentHTML('beforeend', args[0])", caption)
    assert page.rect("li p img")["width"] == 24, "an avatar is stretched like a photo"
    assert page.style("li p a", "display") == "inline"

    page.goto()
    page.run("$('.wall').style.cssText = 'height: 400px; overflow: auto'")
    page.run("$$('li').forEach(item => { item.style.overflow = 'hidden'; })")
    assert page.rect("li")["height"] >= page.rect(".photo")["height"] - 1, "a scroller cuts the photos"
