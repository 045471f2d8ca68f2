from aiohttp import web

NATIVE = """CSS.supports('background-image', 'url("a" integrity("sha384-a"))')"""
BREAK = {'integrity("sha384-': 'integrity("sha0-'}
EXEMPT = {"built": "The guide says to keep this CSS out of the build, which refuses URL modifiers."}
GREEN, GRAY = (0, 128, 0), (128, 128, 128)
TAMPERED = {
    "js": ("document.querySelector('#rating').textContent = 'Tampered';", "text/javascript"),
    "svg": ('<svg xmlns="http://www.w3.org/2000/svg" style="background: red"/>', "image/svg+xml"),
}
UNPINNED = """
const script = Object.assign(document.createElement('script'), {src: '/cdn/rating-2.1.0.js?unpinned'});
return new Promise(resolve => {
  script.onload = script.onerror = event => resolve(event.type);
  document.head.append(script);
});
"""


async def tampered_file(request):
    text, kind = TAMPERED[request.match_info["suffix"]]
    return web.Response(text=text, content_type=kind)


async def tampered_page(request):
    """The example's own page, with the same hashes, pointed at altered files."""
    return web.Response(text=pages[0].replace("/cdn/", "/altered/"), content_type="text/html")


pages = []
ROUTES = [web.get("/altered/{name}.{suffix:js|svg}", tampered_file), web.get("/altered", tampered_page)]


def check(page, server):
    def seal():
        box = page.rect(".seal")
        return page.screenshot().getpixel((box["left"] + 20, box["top"] + 20))

    page.until("$('#rating').textContent === 'Rated 4 out of 5.'")
    page.wait(lambda: seal() == (GREEN if page.native else GRAY), "the seal")
    if page.native:
        assert page.run(UNPINNED) == "error"
    pages.append(page.js("await (await fetch('/')).text()"))
    page.goto("/altered")
    assert any(request.path == "/altered/rating-2.1.0.js" for request in server.requests)
    assert page.text("#rating") == "Ratings are unavailable." and seal() == GRAY
