import asyncio

from aiohttp import web

NATIVE = "'role' in Element.prototype"
BREAK = {"request?.abort();": ""}
CITIES = ["Lagos", "Lima", "Lisbon", "Li<b>", "Oslo"]
# How Safari reports the key that ends a composition.
IME_ESCAPE = "$('#city').dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape', keyCode: 229}))"
abandoned = []


async def cities(request):
    query = request.query["q"]
    if query == "l":
        try:
            await asyncio.Event().wait()
        finally:
            abandoned.append(query)
    if query.endswith("!"):
        return web.Response(status=500)
    return web.json_response([city for city in CITIES if city.lower().startswith(query.lower())])


ROUTES = [web.get("/cities", cities)]


def check(page, server):
    page.type("#city", "l")
    page.wait(lambda: any(request.path == "/cities?q=l" for request in server.requests))
    page.press("i")
    page.until("$('#city').ariaExpanded === 'true'")
    page.wait(lambda: abandoned, "the older request is dropped")
    assert page.js("$$('[role=option]').map(o => o.textContent)") == ["Lima", "Lisbon", "Li<b>"]
    page.press("arrow_up", "arrow_up")
    assert page.text("#" + page.find("#city").get_attribute("aria-activedescendant")) == "Lisbon"
    page.axe()
    page.js(IME_ESCAPE)
    assert page.visible("#cities")
    page.press("escape")
    assert page.js("$('#cities').hidden && $('#city').value === 'li'")
    page.press("arrow_down")
    page.until("!$('#cities').hidden")
    page.press("arrow_down", "enter")
    assert page.js("[$('#city').value, $('#city').ariaExpanded, location.search]") == ["Lima", "false", ""]

    page.press("control+a", "o")
    page.until("$('[role=option]')?.textContent === 'Oslo'")
    page.click("[role=option]")
    assert page.js("$('#city').value") == "Oslo"
    assert page.focused("#city")
    page.press("!")
    page.until("$('#status').textContent.includes('unavailable')")

    page.run("$('form').insertAdjacentHTML('afterend', '<button onclick=\"window.clicked = true\">Next</button>')")
    page.click("button")
    assert page.js("window.clicked"), "the button moves away as the status empties"
    page.run("$('form').style.color = 'white'")
    assert page.style("#cities", "color") == "rgb(0, 0, 0)"
    page.run("$('form').style.color = ''")

    page.run(
        "$('form').onsubmit = event => { event.preventDefault(); window.submitted = true; }; $('#city').value = ''"
    )
    page.type("#city", "os")
    page.until("!$('#cities').hidden")
    page.press("enter")
    assert page.js("window.submitted && $('#cities').hidden")

    page.press("control+a", "l", "i")
    page.until("$$('[role=option]').length === 3")
    page.run("""
        $('#city').value = 'lim';
        $('#city').dispatchEvent(new Event('input'));
        $('#city').dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowDown'}));
    """)
    page.until("$$('[role=option]').length === 1")
    page.press("enter")
    assert page.js("$('#city').value") == "Lima", "the answer drops a highlight made while waiting for it"

    page.run("$('.combobox').insertAdjacentHTML('afterend', '<p>Start typing.</p>'); $('#status').textContent = ''")
    assert page.rect("#status")["height"] > 0, "after a hint, the empty status loses its room"

    page.run("$('form').style.cssText = 'display: flex; height: 300px'; $('#cities').hidden = false")
    assert page.rect("#cities")["top"] - page.rect("#city")["bottom"] < 8, "in a tall row, the list leaves its field"
    page.run("$('#cities').hidden = true")

    page.run("$('#city').readOnly = true")
    down = "$('#city').dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowDown', cancelable: true}))"
    assert page.js(down), "Down offers new values for a read-only field"

    page.goto()
    page.run("$('#cities').style.maxHeight = '2rem'")
    page.type("#city", "li")
    page.until("!$('#cities').hidden")
    page.press("arrow_up")
    assert page.js("$('#cities').scrollTop") > 0
    page.press("escape", "arrow_down")
    page.until("!$('#cities').hidden")
    assert page.js("$('#cities').scrollTop") == 0, "new suggestions keep the old scroll position"

    page.run("$('form').after($('#status'))")
    page.press("escape")
    assert page.rect("#status")["height"] > 0, "outside the form, the empty status loses its room"
