import asyncio

from aiohttp import web

NATIVE = "'AbortController' in window"
BREAK = {"pending.get(status)?.abort();": ""}
CHOOSE_BOTH = """
for (const city of ['Oslo', 'Lima']) {
  $('select').value = city;
  $('select').dispatchEvent(new Event('change', {bubbles: true}));
}
"""


async def forecast(request):
    await asyncio.sleep(0.3 if request.query["city"] == "Oslo" else 0)
    return web.json_response({"summary": f"Sunny in {request.query['city']}"})


ROUTES = [web.get("/api/forecast", forecast)]


def check(page):
    page.run(CHOOSE_BOTH)
    page.until("$('[role=status]').textContent === 'Sunny in Lima'")
    page.run("for (const turn of [1, 2]) await fetch('/api/forecast?city=Oslo')")  # outlasts the first request
    assert page.text("[role=status]") == "Sunny in Lima"
    page.run("$('.forecast').insertAdjacentHTML('beforeend', '<label><input type=checkbox> Fahrenheit</label>')")
    page.click("[type=checkbox]")
    assert page.text("[role=status]") == "Sunny in Lima"

    page.goto()
    page.run("$('[name=city]').value = 'Lima'; await import('/example.js?late')")
    page.until("$('[role=status]').textContent === 'Sunny in Lima'")

    page.goto()
    page.run("document.body.appendChild(document.createElement('form')).append($('.forecast'))")
    page.run(CHOOSE_BOTH + "$('form').reset();")
    page.run("await fetch('/api/forecast?city=Oslo')")  # outlasts the request for Lima
    page.until("$('[role=status]').textContent === ''")
