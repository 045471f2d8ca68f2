from aiohttp import web

NATIVE = "'ariaPressed' in Element.prototype"
BREAK = {'autocomplete="current-password"': 'autocomplete="password"'}
posts = []


async def session(request):
    posts.append(dict(await request.post()))
    return web.Response(status=204)


ROUTES = [web.post("/session", session)]


def check(page, server):
    # The property is empty for a token that the browser doesn't recognise.
    assert page.js("$$('input').map(f => f.autocomplete)") == ["username", "current-password"]
    page.type("#email", "ada@example.com")
    page.type("#password", "hunter")
    page.click("#reveal")
    assert page.js("[$('#password').type, $('#reveal').ariaPressed]") == ["text", "true"]
    assert page.find("#reveal").accessible_name.strip() == "Show password"
    assert not posts
    page.js("$('#password').focus()")
    page.press("enter")
    page.wait(lambda: posts)
    assert posts == [{"email": "ada@example.com", "password": "hunter"}]
    assert page.js("[$('#password').type, $('#reveal').ariaPressed]") == ["password", "false"]
    assert not any("hunter" in request.path for request in server.requests)

    page.run("document.body.insertAdjacentHTML('beforeend', '<button id=theme aria-pressed=true>Dark theme</button>')")
    page.click("#reveal")
    assert "✓" in page.style("#reveal", "content", "::before")
    assert page.style("#theme", "content", "::before") == "none", "the tick is on another toggle"

    height = page.rect("#email")["height"]
    page.run("$('form').style = 'width: 180px; height: 900px'")  # as in a sidebar
    assert page.rect("#email")["width"] <= 180 and page.rect("#email")["height"] == height
    page.run("$('form').reset()")
    assert page.js("$('#password').type") == "password"
    page.run("$('form').hidden = true")
    assert not page.visible("#email")

    page.goto()
    page.click("#reveal")
    assert not page.js("$('#password').autocorrect"), "a revealed password could be corrected"
    page.run("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    assert page.js("$('#password').type") == "password", "leaving the page masks it"

    page.run("document.head.insertAdjacentHTML('beforeend', '<style>button { display: inline-flex }</style>')")
    page.run("$('#reveal').hidden = true")  # as it is without script
    assert not page.visible("#reveal")

    team = f"<label>Team <select><option>{'long ' * 80}</select></label>"
    page.run("$('form').insertAdjacentHTML('beforeend', args[0])", team)
    assert page.js("document.documentElement.scrollWidth <= innerWidth"), "a long option widens the page"
