import asyncio
import threading

from aiohttp import web

NATIVE = "'submitter' in SubmitEvent.prototype"
BREAK = {"if (sending) return;": ""}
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
    if posts[-1].get("format") == "post":
        return web.json_response({"errors": {"format": "Not offered."}}, status=422)
    return web.Response(status=204)


async def expired(request):
    raise web.HTTPSeeOther("/?sign-in")


MORE_FIELDS = """<input type="hidden" name="action" value="join">
<label><input type="radio" name="format" value="post" checked> Post</label>
<label><input type="radio" name="format" value="email"> Email</label>"""
ROUTES = [web.post("/subscribe", subscribe), web.post("/", expired)]


def prepare(page):
    posts.append({})  # past the first request, which fails
    answer.set()


def check(page, server):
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

    page.run("$('button').insertAdjacentHTML('beforebegin', args[0])", MORE_FIELDS)
    page.type("input", "lin@example.com")
    page.press("enter")
    page.until("$('[value=post]').validationMessage === 'Not offered.'")
    page.run("$('[value=email]').click(); $('button').click()")
    page.until("$('[role=status]').textContent === 'You are subscribed.'")
    assert posts[-1]["action"] == "join" and posts[-1]["format"] == "email"

    for cure in ("$('input').dispatchEvent(new Event('input', {bubbles: true}))", "$('form').reset()"):
        page.run("$('input').value = 'lin@example.com'; $('button').click()")
        page.until("$('[value=post]').validationMessage === 'Not offered.'")
        page.run(cure)
        assert page.js("$('[value=post]').validity.valid")

    page.run("$('button').formAction = '/subscribe?gift'")
    page.type("input", "sam@example.com")
    page.press("enter")
    page.wait(lambda: any(request.path == "/subscribe?gift" for request in server.requests))

    page.goto()
    page.run("$('form').removeAttribute('action')")  # so it posts to this page, which redirects
    page.type("input", "kim@example.com")
    page.press("enter")
    page.until("location.search === '?sign-in'")
    assert any(request.method == "POST" and request.path == "/" for request in server.requests)

    page.goto()
    answer.clear()
    page.type("input", "kim@example.com")
    page.press("enter", "x")
    answer.set()
    page.until("$('[role=status]').textContent === 'You are subscribed.'")
    assert page.js("$('input').value") == "kim@example.comx", "text typed while sending stays"

    page.run("$('input').oninput = ({target}) => target.setCustomValidity('Our own rule.')")
    page.press("y")
    assert page.js("$('input').validationMessage") == "Our own rule."

    page.goto()
    page.run("""
        const dialog = document.createElement('dialog');
        $('form').before(dialog);
        dialog.append($('form'));
        $('form').insertAdjacentHTML('beforeend', '<button id=cancel formmethod=dialog formnovalidate>Cancel</button>');
        dialog.showModal();
    """)
    page.click("#cancel")
    page.until("!$('dialog').open")
    assert page.text("[role=status]") == "", "Cancel sent the form"

    page.goto()
    page.run("""
        $('form').id = 'join';
        $('form').insertAdjacentHTML('afterend', '<label>Format <input name=format value=post form=join></label>');
    """)
    page.type("input", "lin@example.com")
    page.press("enter")
    page.until("$('[name=format]').validationMessage === 'Not offered.'")
    page.type("[name=format]", "card")
    assert page.js("$('[name=format]').validity.valid"), "a field outside the form clears its error too"

    page.goto()
    answer.clear()
    page.type("input", "ada@example.co")
    page.press("enter")
    page.run("$('form').reset()")
    answer.set()
    page.until("$('[role=status]').textContent === 'Already subscribed.'")
    assert not page.js("$('input').validity.customError"), "the error describes the value before the reset"
