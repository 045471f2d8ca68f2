from aiohttp import web

NATIVE = "'CompressionStream' in window"
BREAK = {", headers: { 'Content-Encoding': 'gzip' }": ""}


async def log(request):
    if "expired" in request.cookies:
        raise web.HTTPSeeOther("/")
    return web.Response(status=204 if await request.read() == b"page opened\n" * 1000 else 400)


ROUTES = [web.post("/api/log", log)]


def check(page, server):
    assert page.js("$('.send-log').type") == "button", "it submits no form around it"
    page.run("$('output').insertAdjacentHTML('beforebegin', '<button id=other>Clear</button>'); $('#other').click()")
    page.run("$('button').ariaDisabled = 'false'")  # which means enabled
    page.run("$('button').click(); $('button').click()")
    message = page.until("$('output').value")
    assert message.startswith("Sent")
    assert (int(message.split()[1]) < 500) == page.native
    assert [request.path for request in server.requests].count("/api/log") == 1

    page.run("document.cookie = 'expired=1'; $('button').click()")
    page.until("$('output').value.includes('be sent')")
    page.run("document.cookie = 'expired=; max-age=0'")
