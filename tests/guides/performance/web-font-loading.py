import asyncio

from aiohttp import web

NATIVE = "'display' in FontFace.prototype"
BREAK = {" crossorigin>": ">"}


async def stall(request):
    await asyncio.Event().wait()


ROUTES = [web.get("/fonts/brand-cyrillic.woff2", stall)]


def check(page, server):
    def fonts():
        return [request.path for request in server.requests if request.path.endswith(".woff2")]

    page.until("[...document.fonts].some(face => face.status === 'loaded')")
    assert fonts() == ["/fonts/brand-latin.woff2"]
    for character in "œ™":
        assert page.js("(await document.fonts.load('1rem Brand', args[0])).length", character) == 1
    page.run("$('p').textContent = 'Хлеб';")
    page.wait(lambda: "/fonts/brand-cyrillic.woff2" in fonts())
    page.wait(lambda: page.screenshot().convert("L").crop((0, 0, 200, 60)).getextrema()[0] < 100)
