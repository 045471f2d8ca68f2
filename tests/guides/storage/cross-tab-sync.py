import asyncio

from aiohttp import web

NATIVE = "window.BroadcastChannel && navigator.locks"
BREAK = {"request('inbox-stream'": "request(crypto.randomUUID()"}
WITHOUT = ["api.Navigator.locks"]
EXEMPT = {"late": "Without locks each copy rightly connects, and the stand-in shows its count of connections."}
SHORT_WAIT = "const set = setTimeout; window.setTimeout = (run, ms) => set(run, ms === 5000 ? 10 : ms)"
streams, failures = [], []


async def unread(request):
    if failures:
        failures.pop()
        raise web.HTTPBadGateway
    streams.append(request)
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    await response.write(f"retry: 50\ndata: {len(streams)}\n\n".encode())
    await asyncio.Event().wait()


async def sign_out(request):
    return web.Response(status=204)


async def elsewhere(request):
    return web.Response(text="<!doctype html><title>Elsewhere</title><p>Another page", content_type="text/html")


ROUTES = [web.get("/unread", unread), web.post("/sign-out", sign_out), web.get("/elsewhere", elsewhere)]


def check(page):
    def open_tab(count):
        page.driver.switch_to.new_window("tab")
        page.goto()
        page.until("$('#unread').textContent === args[0]", count)
        return page.driver.current_window_handle

    page.until("$('#unread').textContent === '1'")
    leader = page.driver.current_window_handle
    follower = open_tab("1")
    assert len(streams) == 1

    page.run(SHORT_WAIT)
    failures.append(True)  # the next leader's first try fails for good
    page.driver.switch_to.window(leader)
    page.driver.close()
    page.driver.switch_to.window(follower)
    page.until("$('#unread').textContent === '2'")

    open_tab("2")
    page.run("$('#sign-out').ariaDisabled = 'false'")  # which means enabled
    page.click("button")
    page.until("$('[role=status]').textContent === 'You are signed out.'")
    page.driver.switch_to.window(follower)
    page.until("$('[role=status]').textContent === 'You are signed out.'")
    page.until("(await navigator.locks.query()).held.length === 0")
    assert len(streams) == 2

    page.goto()
    page.run("window.fetch = async () => new Response(null, {status: 401})")  # the session has expired
    page.click("#sign-out")
    page.until("$('[role=status]').textContent === 'You are signed out.'")

    page.driver.switch_to.new_window("tab")
    page.goto()
    page.until("Number($('#unread').textContent) > 0")
    signed_in_again = page.driver.current_window_handle
    page.driver.switch_to.window(follower)
    page.click("#sign-out")  # from the tab that is already signed out
    page.driver.switch_to.window(signed_in_again)
    page.until("$('[role=status]').textContent === 'You are signed out.'")

    page.goto()
    page.until("Number($('#unread').textContent) > 0")
    before_leaving = len(streams)
    page.run("document.body.insertAdjacentHTML('beforeend', '<a href=/elsewhere>Leave</a>')")
    page.click("a")
    page.until("!$('#unread')")
    page.driver.back()
    page.until("Number($('#unread').textContent) > args[0]", before_leaving)
    page.run("await new Promise(resolve => setTimeout(resolve, 500))")  # time for a revived source to connect
    assert len(streams) == before_leaving + 1, "a source from before Back has reconnected"


def fallback(page):
    page.until("Number($('#unread').textContent) > 0")
