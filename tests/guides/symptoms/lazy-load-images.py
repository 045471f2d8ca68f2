import io

from aiohttp import web
from PIL import Image

NATIVE = "'loading' in HTMLImageElement.prototype"
BREAK = {' loading="lazy"': ""}
ADD_FAR_BELOW = """
const far = document.createElement('div');
far.style.cssText = 'position: absolute; top: 20000px; width: 300px';
far.innerHTML = $('.photo').outerHTML.replaceAll('harbour-', 'far-');
far.id = 'far';
document.body.append(far);
await fetch('/settled.jpg');
"""


async def photo(request):
    """A picture with the shape that the example's attributes declare."""
    picture = io.BytesIO()
    Image.new("RGB", (1200, 800), "teal").save(picture, "JPEG")
    return web.Response(body=picture.getvalue(), content_type="image/jpeg")


ROUTES = [web.get("/far-{width}.jpg", photo)]


def check(page, server):
    page.run(ADD_FAR_BELOW)
    page.frames(4)
    assert not any("far-" in request.path for request in server.requests)
    assert page.rect("#far img")["height"] == 200
    page.run("$('#far img').height = 1600")  # a portrait keeps its own shape
    assert page.rect("#far img")["height"] == 400
    page.run("$('#far img').height = 800")
    page.run("$('#far').scrollIntoView()")
    page.until("$('#far img').complete && $('#far img').currentSrc.includes('far-')")
    assert page.rect("#far img")["height"] == 200
    page.run("$('#far').style.width = 'fit-content'")
    assert page.rect("#far img")["width"] == 480
    page.run("$('#far img').removeAttribute('srcset'); $('#far img').removeAttribute('src')")
    assert page.rect("#far img")["width"] == 480, "the width depends on the file having loaded"

    page.run("$('figcaption').insertAdjacentHTML('beforeend', '<img src=/icon.png width=16 height=16 alt>')")
    assert page.rect("figcaption img")["width"] == 16, "an icon in the caption keeps its size"
    page.run("$('.photo').hidden = true")
    assert not page.visible(".photo")
