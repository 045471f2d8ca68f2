from aiohttp import web

NATIVE = "'minLength' in HTMLInputElement.prototype"
BREAK = {'autocomplete="new-password"': 'autocomplete="password"'}
COUNTRY = f"<fieldset><select aria-label=Country><option>{'long ' * 80}</select></fieldset>"
posts = []


async def accounts(request):
    posts.append(dict(await request.post()))
    return web.Response(status=204)


ROUTES = [web.post("/accounts", accounts)]


def check(page):
    # The property is empty for a token that the browser doesn't recognise.
    assert page.js("$$('input[name]').map(f => f.autocomplete)") == ["name", "username", "new-password"]
    page.type("#name", "Ada")
    page.type("#email", "ada@example.com")
    page.type("#password", "short")
    page.click("#reveal")
    assert page.js("$('#password').type") == "text"
    page.click("button")
    page.until("document.activeElement.id === 'password'")
    assert not posts
    page.find("#password").clear()
    page.type("#password", "plum kettle orbit fern")
    page.press("enter")
    page.wait(lambda: posts)
    assert posts == [{"name": "Ada", "email": "ada@example.com", "password": "plum kettle orbit fern"}]
    assert page.js("$('#password').type") == "password"
    page.click("#reveal")
    page.run("$('form').reset()")
    assert page.js("$('#password').type") == "password"

    height = page.rect("#email")["height"]
    page.run("$('form').style = 'width: 180px; height: 900px'")  # as in a sidebar
    assert page.rect("#email")["width"] <= 180 and page.rect("#email")["height"] == height
    page.run("$('form').hidden = true")
    assert not page.visible("#email")

    page.goto()
    page.click("#reveal")
    page.goto("/?elsewhere")
    page.driver.back()
    page.until("!location.search && !$('#reveal').checked && $('#password').type === 'password'")
    page.run("$('form').insertAdjacentHTML('beforeend', args[0])", COUNTRY)
    assert page.rect("select")["right"] <= page.rect("form")["right"], "a fieldset doesn't shrink"

    page.click("#reveal")
    assert not page.js("$('#password').autocorrect"), "a revealed password can be corrected"
    assert page.js("document.documentElement.scrollWidth <= innerWidth"), "a long option widens the page"
