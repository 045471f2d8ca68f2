from aiohttp import web

from eval.browser.assets import stand_in

NATIVE = "true"
BREAK = {"image.crossOrigin = 'anonymous';": ""}
FROM_OTHER_ORIGIN = "$('.swatch').dataset.image = location.origin.replace('localhost', '127.0.0.1') + args[0]"
RED_WITH_BLUE_CENTRE = """
const pen = Object.assign(document.createElement('canvas'), {width: 640, height: 640}).getContext('2d');
pen.fillStyle = 'red';
pen.fillRect(0, 0, 640, 640);
pen.fillStyle = 'blue';
pen.fillRect(240, 240, 160, 160);
$('.swatch').dataset.image = pen.canvas.toDataURL();
"""


async def shared(request):
    return web.Response(body=stand_in(".png"), content_type="image/png", headers={"Access-Control-Allow-Origin": "*"})


ROUTES = [web.get("/shared.png", shared)]


def check(page):
    for path, start in (("/shared.png", "rgb("), ("/private.png", "The image")):
        page.run(FROM_OTHER_ORIGIN, path)
        page.click(".swatch button")
        page.until("$('output').value.startsWith(args[0])", start)
    page.run(RED_WITH_BLUE_CENTRE)
    page.click(".swatch button")
    page.until("$('output').value === 'rgb(239 0 16)'")
    page.run(RED_WITH_BLUE_CENTRE.replace("pen.fillRect(0, 0, 640, 640);", ""))
    page.click(".swatch button")
    page.until("$('output').value === 'rgb(0 0 255)'")
