import io

from aiohttp import web
from PIL import Image

NATIVE = """CSS.supports('background-image', 'image-set(url(a) type("image/png") 1x)')"""
BREAK = {'url("field-2x.avif") type("image/avif") 2x,': ""}


async def leaf(request):
    buffer = io.BytesIO()
    Image.new("RGB", (16 * int(request.match_info["density"]),) * 2, "green").save(buffer, "PNG")
    return web.Response(body=buffer.getvalue(), content_type="image/png")


ROUTES = [web.get("/leaf-{density}x.png", leaf)]


def check(page, server):
    def images():
        return sorted(request.path for request in server.requests if "x." in request.path)

    def corner(selector):
        box = page.rect(selector)
        return page.screenshot().getpixel((int(box["left"]) + 8, int(box["top"]) + 6))

    page.wait(lambda: corner(".organic") == (0, 128, 0))
    page.wait(lambda: abs(corner(".banner")[2] - 160) < 10)
    assert images() == ["/field-1x.avif", "/leaf-1x.png"]
    if page.engine == "chromium":
        width = page.rect(".organic")["width"]
        page.cdp("Emulation.setDeviceMetricsOverride", width=800, height=600, deviceScaleFactor=2, mobile=False)
        server.requests.clear()
        page.goto()
        page.wait(lambda: images() == ["/field-2x.avif", "/leaf-2x.png"])
        page.wait(lambda: abs(page.rect(".organic")["width"] - width) < 4)
