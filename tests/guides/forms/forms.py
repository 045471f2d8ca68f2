from aiohttp import web

NATIVE = "'requestSubmit' in HTMLFormElement.prototype"
BREAK = {" required": ""}
posts = []


async def contact(request):
    posts.append(dict(await request.post()))
    raise web.HTTPSeeOther(f"/?sent={len(posts)}")


ROUTES = [web.post("/contact", contact)]


def check(page):
    page.run("document.body.insertAdjacentHTML('beforeend', '<form id=other></form>'); $('form').hidden = true")
    assert page.style("#other", "display") == "block" and not page.visible("#email")
    page.run("$('form').hidden = false")
    page.click("#send")
    page.until("document.activeElement.id === 'email'")
    assert not posts
    page.type("#message", "Hello")
    page.type("#email", "ada@example.com")
    page.type("#order", "012345")
    page.press("enter")
    page.wait(lambda: page.driver.current_url.endswith("sent=1"))
    assert posts == [{"email": "ada@example.com", "order": "012345", "message": "Hello", "intent": "send"}]
    page.click("#draft")
    page.wait(lambda: page.driver.current_url.endswith("sent=2"))
    assert posts[1] == {"email": "", "order": "", "message": "", "intent": "draft"}
    page.run("$('#send').insertAdjacentHTML('beforebegin', '<label><input id=agree type=checkbox> I agree</label>')")
    assert page.rect("#agree")["height"] < 24, "a checkbox is stretched away from its text"

    height = page.rect("#email")["height"]
    page.run(
        "$('#send').insertAdjacentHTML('afterend', `<select aria-label=Topic><option>${'long '.repeat(40)}</select>`)"
    )
    page.run("$('form').style = 'width: 200px; height: 900px'")  # as in a sidebar
    assert page.rect("#email")["width"] <= 200 and page.rect("#email")["height"] == height
    page.run("const group = document.createElement('fieldset'); group.append($('select')); $('#send').after(group)")
    assert page.rect("select")["right"] <= page.rect("form")["right"], "a fieldset doesn't shrink"
    assert page.js("$('html').scrollWidth <= innerWidth"), "a long option widens the page"
    page.run("$('#send').insertAdjacentHTML('beforebegin', '<input id=news type=checkbox aria-label=News>')")
    assert page.rect("#news")["width"] < 24, "the grid stretches a checkbox across its row"
