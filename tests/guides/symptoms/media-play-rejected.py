from aiohttp import web

NATIVE = "true"
BREAK = {" && error.name !== 'AbortError'": ""}
MOVE = "document.body.append($('ambient-video')); return $('video').paused"
LABEL_IS_TRUE = "$('ambient-video button').textContent === ($('video').paused ? 'Play' : 'Pause')"
host = {"up": False}


async def flaky(request):
    if not host["up"]:
        raise web.HTTPBadGateway()
    raise web.HTTPFound("/harbour.webm")


ROUTES = [web.get("/flaky", flaky)]


def check(page):
    page.until("$('video').readyState > 1")
    page.run("$('video').pause()")
    page.until(LABEL_IS_TRUE)
    assert page.run(MOVE), "a move undid a pause from the video's own controls"
    page.click("ambient-video button")
    page.until(f"!$('video').paused && {LABEL_IS_TRUE}")
    page.click("ambient-video button")
    assert page.run(MOVE), "a move undid Pause"
    page.click("ambient-video button")
    page.until(f"!$('video').paused && {LABEL_IS_TRUE}")
    page.run("$('video').src = '/next.webm'")
    page.until(f"$('video').paused && {LABEL_IS_TRUE}")
    page.run("addEventListener('unhandledrejection', ({reason}) => { window.uncaught = reason.name; })")
    page.run("$('video').load(); $('ambient-video button').click(); $('ambient-video button').click()")
    page.until(f"$('video').paused && {LABEL_IS_TRUE}")
    page.frames(10)
    assert page.js("window.uncaught") is None
    page.run("$('video').src = 'data:video/webm,broken'; $('ambient-video button').click()")
    page.until("$('ambient-video button').textContent === 'Video unavailable'")

    page.run("$('.play').insertAdjacentHTML('afterbegin', '<svg class=icon width=8 height=8></svg>')")
    page.run("$('video').dispatchEvent(new Event('emptied'))")
    assert page.js("!!$('.play .icon')"), "the new text wiped the button's icon"

    host["up"] = False
    page.run("$('video').src = '/flaky'; $('.play').click()")
    page.until("$('video').error && $('.play').textContent === 'Video unavailable'")
    host["up"] = True
    page.click(".play")
    page.until("$('video').currentTime > 0 && $('.play').textContent === 'Pause'")
