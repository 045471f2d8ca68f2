import asyncio
import queue

from aiohttp import web

NATIVE = "CSS.supports('aspect-ratio', '1')"
BREAK = {" aspect-ratio: 16 / 9;": ""}
answers = queue.SimpleQueue()


async def stories(request):
    while answers.empty():
        await asyncio.sleep(0.02)
    return answers.get()


ROUTES = [web.get("/stories", stories)]


def check(page):
    page.until("$('#stories').ariaBusy === 'true'")
    reserved = page.rect("#status")["top"]
    assert page.js("$('.skeleton .media').getAnimations().length") == 1
    page.axe()
    if page.engine == "chromium":
        page.cdp("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
        page.until("$('.skeleton .media').getAnimations().length === 0")
    answers.put(web.Response(status=500))
    page.wait(lambda: page.visible("#retry"))
    assert page.js("!$('.skeleton') && $('#stories').ariaBusy === 'false'")

    page.click("#retry")
    assert page.focused("#status")
    answers.put(web.json_response([{"title": "Tides", "image": "a.png"}, {"title": "Moss", "image": "b.png"}]))
    page.until("$$('article img').filter(image => image.naturalWidth).length === 2")
    assert abs(page.rect("#status")["top"] - reserved) < 1
    assert page.text("#status") == "Stories loaded."
    # Neither size attributes nor a broken image may change a card's height.
    page.run("const [sized, broken] = $$('article img'); sized.height = 900; broken.src = 'data:image/png,'")
    page.until("$$('article img')[1].complete")
    assert abs(page.rect("#status")["top"] - reserved) < 1
    page.run("document.body.insertAdjacentHTML('beforeend', '<p class=title>Elsewhere</p>')")
    assert page.style("p.title", "min-block-size") == "0px"
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>button { display: inline-flex }</style>')")
    assert not page.visible("#retry")

    page.goto()
    page.run("document.body.style.cssText = 'display: flex; flex-direction: column; align-items: center'")
    width = page.rect(".skeleton")["width"]
    answers.put(web.json_response([{"title": "Tides", "image": "a.png"}]))
    card = page.rect("article:not(.skeleton)")
    assert abs(card["width"] - width) < 1, "a skeleton keeps its card's width in a centred column"

    page.goto()
    page_styles = "article { padding: 1rem } h2 { padding-bottom: 0.3em; border-bottom: 2px solid }"
    page.run("document.head.insertAdjacentHTML('beforeend', `<style>${args[0]}</style>`)", page_styles)
    reserved = page.rect("#status")["top"]
    answers.put(web.json_response([{"title": "Tides", "image": "a.png"}]))
    page.find("article h2")
    assert abs(page.rect("#status")["top"] - reserved) < 1, "the page's element styles size only the real card"

    page.goto()
    page.until("$('.skeleton').getAnimations().length === 0")
    page.run("await import('/example.js?late');")
    assert page.js("$('.skeleton').getAnimations().length") == 0, "a late script makes the skeleton fade in again"

    page.goto()
    answers.put(web.json_response([{"title": "Tides", "image": "a.png"}]))
    page.find("article h2")
    page.run("$('#retry').click()")  # loads again, as a refresh does
    answers.put(web.Response(status=500))
    page.wait(lambda: page.visible("#retry"))
    assert page.visible("article h2"), "a failed refresh removes the old cards"
