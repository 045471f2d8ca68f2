import asyncio

from aiohttp import web

NATIVE = "'AbortController' in window"
BREAK = {"controller?.abort();": ""}
asked = []
abandoned = []


async def cities(request):
    query = request.query["q"]
    asked.append(query)
    if query == "slow":
        try:
            await asyncio.Event().wait()
        finally:
            abandoned.append(query)
    return web.json_response([f"{query} <b>"], status=500 if query == "broken" else 200)


ROUTES = [web.get("/api/cities", cities)]


def enter(page, *values):
    """In one task, so that a busy machine can't put a pause between them."""
    page.run(
        "for (const v of args) { $('input').value = v; $('input').dispatchEvent(new Event('input', {bubbles: true})) }",
        *values,
    )


def check(page):
    enter(page, "a", "a&", "a&b")
    page.until("$('li')?.textContent === 'a&b <b>'")
    assert asked == ["a&b"] and page.text("[role=status]") == "Cities found: 1"

    enter(page, "slow")
    page.wait(lambda: "slow" in asked, "the slow request")
    enter(page, "")
    page.wait(lambda: abandoned, "the stale request is aborted")
    assert page.text("[role=status]") == "" and page.text("ul") == ""

    page.type("input", "broken")
    page.until("$('[role=status]').textContent.includes('failed')")
    page.run("$('form').insertAdjacentHTML('beforeend', '<input name=country aria-label=Country>')")
    page.press("enter")
    page.wait(lambda: asked.count("broken") == 2, "a retry on Enter")
    page.until("$('[role=status]').textContent.includes('failed')")
    page.run("$('form').reset()")
    page.until("$('[role=status]').textContent === ''")

    enter(page, "a&b")
    page.until("$('li')")
    page.run("dispatchEvent(new Event('pageshow')); $('input').value = ''")
    page.until("!$('li')")

    assert page.run("""const {oncePerFrame} = await import('/throttle.js'), seen = [];
        const note = oncePerFrame(n => seen.push(n));
        for (const burst of [[1, 2, 3], [4, 5]]) {
          burst.forEach(n => note(n));
          await new Promise(requestAnimationFrame);
        }
        return seen""") == [3, 5]

    enter(page, "a&b")
    page.until("$('li')")
    page.run("""$('li').tabIndex = 0; $('li').focus(); dispatchEvent(new Event('pageshow'));
        await new Promise(resolve => setTimeout(resolve, 500))""")
    assert page.focused("li")
