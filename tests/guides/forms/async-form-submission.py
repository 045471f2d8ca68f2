import asyncio
import threading

from aiohttp import web

NATIVE = "'submitter' in SubmitEvent.prototype"
BREAK = {"if (button.ariaDisabled === 'true') return;": ""}
posts = []
answer = threading.Event()


async def subscribe(request):
    posts.append(dict(await request.post()))
    while not answer.is_set():
        await asyncio.sleep(0.02)
    if len(posts) == 1:
        return web.Response(status=500)
    if posts[-1]["email"] == "ada@example.co":
        return web.json_response({"errors": {"email": "Already subscribed."}}, status=422)
    return web.json_response({})


ROUTES = [web.post("/subscribe", subscribe)]


def check(page):
    page.type("input", "ada@example.co")
    page.press("tab", "enter", "enter")
    page.wait(lambda: posts)
    assert page.text("[role=status]") == "Sending…"
    assert page.focused("button")
    answer.set()
    page.until("$('[role=status]').textContent.includes('try again')")
    assert posts == [{"email": "ada@example.co", "frequency": "weekly"}]

    page.press("enter")
    page.until("$('input').validationMessage === 'Already subscribed.'")
    assert page.focused("input")
    page.press("end", "m", "enter")
    page.until("$('[role=status]').textContent === 'You are subscribed.'")
    assert page.js("$('input').value") == ""
    assert len(posts) == 3
