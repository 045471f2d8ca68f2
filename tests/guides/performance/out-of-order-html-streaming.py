import asyncio

from aiohttp import web

NATIVE = "'htmlFor' in HTMLTemplateElement.prototype"
BREAK = {'<?start name="reviews">': ""}
CHROMIUM_FLAGS = ["--enable-experimental-web-platform-features"]  # for streamHTMLUnsafe() alone
FRAME = {"title": "Streamed", "src": "/fragments/page"}
INNER = "$('iframe').contentDocument"
chunks = {"page": asyncio.Queue(), "questions": asyncio.Queue()}


async def stream(request):
    response = web.StreamResponse(headers={"Content-Type": "text/html; charset=utf-8"})
    await response.prepare(request)
    while chunk := await chunks[request.match_info["name"]].get():
        await response.write(chunk)
    return response


async def feed(request):
    chunks[request.match_info["name"]].put_nowait(await request.read())
    return web.Response()


async def signed_out(request):
    raise web.HTTPSeeOther("/")


ROUTES = [web.get("/fragments/{name}", stream), web.post("/fragments/{name}", feed), web.get("/expired", signed_out)]


def check(page, server):
    def send(name, text):
        page.run("await fetch('/fragments/' + args[0], {method: 'POST', body: args[1]});", name, text)

    assert page.text("#reviews") == "Good grip on wet rock."
    assert page.js("$$('template').length") == 0

    page.click("#more")
    page.click("#more")
    send("questions", "<style></style><p>Waterproof?</p><p")
    if page.js("'streamHTMLUnsafe' in Element.prototype"):
        page.until("$('#questions').textContent === 'Waterproof?'")
    send("questions", ">Wide fit?</p>")
    send("questions", "")
    page.until("$$('#questions p').map(p => p.textContent).join() === 'Waterproof?,Wide fit?'")
    assert page.js("$$('#questions style').length") == 1, "parsed as a whole document, it loses its head elements"
    assert [r.path for r in server.requests if r.method == "GET"].count("/fragments/questions") == 1

    page.until("$('#questions').ariaBusy === 'false'")
    # Stands in for a patch that the page's own response hasn't finished.
    page.run("document.body.append(document.createElement('template')); $('template').setAttribute('for', 'reviews');")
    page.click("#more")
    send("questions", '<div id="q"><?start name="q">Loading<?end></div><template for="q">Patched</template>')
    send("questions", "")
    page.until("$('#questions').textContent === 'Patched'")
    assert page.text("#reviews") == "Good grip on wet rock."

    page.until("$('#questions').ariaBusy === 'false'")
    page.run("const real = fetch; window.fetch = (url, options) => (window.fetch = real)('/expired', options);")
    page.click("#more")
    page.until("$('#questions').textContent === args[0]", "Couldn't load the questions.")

    # The same page again, this time with the response held open between its parts.
    shell, patch = page.js("await (await fetch('/')).text()").split("<template")
    send("page", shell)
    page.run("document.body.append(Object.assign(document.createElement('iframe'), args[0]));", FRAME)
    page.until(f"{INNER}.querySelector('#more') && {INNER}.querySelector('#reviews').textContent.includes('Loading')")
    send("page", "<template" + patch)
    page.until(f"{INNER}.querySelector('#reviews').textContent === 'Good grip on wet rock.'")
    assert page.js(f"{INNER}.readyState") == "loading"
    send("page", "")
