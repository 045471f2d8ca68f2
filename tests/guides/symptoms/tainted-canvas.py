from aiohttp import web

from eval.browser.assets import stand_in

NATIVE = "true"
BREAK = {"image.crossOrigin = 'anonymous';": ""}
FROM_OTHER_ORIGIN = "$('.swatch').dataset.image = location.origin.replace('localhost', '127.0.0.1') + args[0]"


async def shared(request):
    return web.Response(body=stand_in(".png"), content_type="image/png", headers={"Access-Control-Allow-Origin": "*"})


ROUTES = [web.get("/shared.png", shared)]


def check(page):
    for path, start in (("/shared.png", "rgb("), ("/private.png", "The image")):
        page.run(FROM_OTHER_ORIGIN, path)
        page.click(".swatch button")
        page.until("$('output').value.startsWith(args[0])", start)
