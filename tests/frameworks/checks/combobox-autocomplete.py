from aiohttp import web

CITIES = ["Lima", "Lisbon", "London"]
ACTIVE = "document.getElementById(args[0].getAttribute('aria-activedescendant'))?.textContent === args[1]"
PAST_THE_DELAY = "await new Promise(done => setTimeout(done, 250)); await fetch('/cities?q=');"
# Each request waits here until the check answers it.
HOLD_REQUESTS = """
window.realFetch = fetch;
window.fetch = url => new Promise(resolve => {
  window.held = {url, answer: names => resolve(Response.json(names))};
});
"""


async def cities(request):
    return web.json_response([city for city in CITIES if city.lower().startswith(request.query["q"].lower())])


ROUTES = [web.get("/cities", cities)]


def check(page, ui):
    field = ui.find("combobox", "City")
    field.send_keys("li")
    ui.shows("Suggestions: 2")
    ui.has(field, "aria-expanded", "true")
    page.press("escape")
    ui.gone("listbox")
    page.press("arrow_down")
    ui.count(2, "option")
    page.press("arrow_up")
    page.until(ACTIVE, field, "Lisbon")
    page.press("enter")
    page.until("args[0].value === 'Lisbon'", field)
    page.run(PAST_THE_DELAY)
    page.frames()
    assert not ui.all("listbox"), "choosing reopened the list"

    page.press(*["backspace"] * 5)
    ui.count(3, "option")
    ui.click("option", "London")
    page.until("args[0].value === 'London'", field)
    ui.focused("combobox", "City")

    page.press(*["backspace"] * 5)
    ui.count(3, "option")
    page.run(HOLD_REQUESTS)
    page.press("i", "arrow_down")
    page.until("held.url.endsWith('q=Li')")
    page.run("held.answer(['Li'.repeat(80), 'Lima', 'Lima']); window.fetch = realFetch;")
    ui.shows("Suggestions: 2")
    page.until(ACTIVE, field, "Lima")  # highlighted while the answer was on its way
    assert page.js("args[0].scrollWidth <= args[0].clientWidth", ui.find("listbox")), "a long word overflows"

    page.press("backspace")
    ui.count(3, "option")
    page.press("enter")
    ui.gone("listbox")
    assert field.get_property("value") == "L"
