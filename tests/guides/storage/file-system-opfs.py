from aiohttp import web

NATIVE = (
    "(await navigator.storage?.getDirectory?.().catch(() => null)) && FileSystemFileHandle.prototype.createWritable"
)
BREAK = {"await response.body.pipeTo(await handle.createWritable())": "await response.blob()"}
MAP = b"0123456789" * 20_000
downloads = []


async def city_map(request):
    downloads.append(request)
    if len(downloads) == 3:
        raise web.HTTPSeeOther("/")
    if len(downloads) == 4:
        return web.Response(status=204)
    if len(downloads) == 5:
        return web.Response(body=b"", content_type="application/octet-stream")
    response = web.StreamResponse(headers={"Content-Length": str(len(MAP)), "Cache-Control": "no-store"})
    await response.prepare(request)
    if len(downloads) == 1:
        await response.write(MAP)
    else:
        await response.write(b"x" * 5000)
        request.transport.close()
    return response


ROUTES = [web.get("/city.map", city_map)]
FROM_OPFS = "(await (await navigator.storage.getDirectory()).getFileHandle('city.map')).getFile()"


def check(page):
    stored = f"$('[role=status]').textContent === 'Stored: {len(MAP)} bytes.'"
    page.until("$('[role=status]').textContent === 'Not stored yet.'")
    page.click("button")
    page.until(stored)
    for _ in ("cut short", "redirected to a page", "no content", "empty"):
        page.click("button")
        page.until("$('[role=status]').textContent.startsWith('Download failed')")
    if page.native:
        page.driver.refresh()
        page.until(stored)
    else:  # WebKit's automation session is private and drops caches on reload, so read from a second document
        page.run("document.body.append(Object.assign(document.createElement('iframe'), {src: '/', title: 'Again'}))")
        page.until(stored.replace("$(", "frames[0].document.querySelector("))
    source = FROM_OPFS if page.native else "caches.match('/city.map')"
    assert page.js(f"(await {source}).text()") == MAP.decode()
