import asyncio

from aiohttp import web

NATIVE = "'timeout' in AbortSignal"
BREAK = {"if (!saving) save();": "save();"}
received = []
answers = []  # a request is held until the check adds its status here


async def like(request):
    liked = (await request.json())["liked"]
    received.append(liked)
    turn = len(received)
    while len(answers) < turn:
        await asyncio.sleep(0.02)
    if answers[turn - 1] == 204:
        return web.Response(status=204)
    return web.json_response({"liked": liked, "count": 50 + liked}, status=answers[turn - 1])


ROUTES = [web.put("/api/posts/7/like", like)]


def shows(page, pressed, count):
    page.until("$('#like').ariaPressed === args[0] && $('#count').textContent === `Likes: ${args[1]}`", pressed, count)


def check(page):
    page.click("#like")
    shows(page, "true", 42)
    page.press("enter", "enter", "enter")
    shows(page, "false", 41)
    answers.extend([200, 200])
    shows(page, "false", 50)
    assert received == [True, False]

    page.press("enter")
    shows(page, "true", 51)
    page.axe()
    answers.append(500)
    shows(page, "false", 50)
    assert "Try again" in page.text("[role=alert]") and page.focused("#like")

    answers.append(204)
    page.press("enter")
    page.wait(lambda: len(received) == 4)
    page.frames(10)
    shows(page, "true", 51)
    assert page.text("[role=alert]") == ""
