from aiohttp import web

NATIVE = "window.SyncManager"
BREAK = {"addEventListener('online', sync);": ""}
host = {"up": False}
attempts, accepted = [], []


async def report(request):
    text = await request.text()
    attempts.append((text, request.headers["Idempotency-Key"]))
    if not host["up"]:
        request.transport.abort()
    elif text == "slow" and [sent for sent, _ in attempts].count(text) == 1:
        return web.Response(status=409)
    elif text == "bad":
        return web.Response(status=422)
    else:
        accepted.append(text)
    return web.Response(status=204)


async def sign_out(request):
    return web.Response(headers={"Clear-Site-Data": '"storage"'})


ROUTES = [web.post("/api/reports", report), web.post("/sign-out", sign_out)]


def check(page):
    def submit(text):
        page.type("input", text)
        page.press("enter")
        page.until("$('input').value === ''")

    if page.native:  # only the worker can reach the server
        host["up"] = True
        page.run("await navigator.serviceWorker.ready; window.fetch = () => Promise.reject(new TypeError())")
        submit("background")
        page.wait(lambda: accepted == ["background"], "the worker sends it")
        page.run("await navigator.locks.request('outbox', () => {})")
        accepted.clear()
        host["up"] = False
        page.driver.refresh()

    for text in ("one", "bad", "two"):
        submit(text)
    page.until("$('[role=status]').textContent === '3 waiting to send.'")
    page.driver.refresh()
    page.until("$('[role=status]').textContent === '3 waiting to send.'")
    page.until("(await navigator.locks.query()).held.length === 0")
    if page.native:  # leave the rest to the page
        page.run("await (await navigator.serviceWorker.ready).unregister()")
        page.run("await navigator.locks.request('outbox', () => {})")

    host["up"] = True
    page.run("dispatchEvent(new Event('online')); dispatchEvent(new Event('online'))")
    page.until("$('[role=status]').textContent === 'Nothing waiting. Refused: bad.'")
    assert accepted == ["one", "two"]
    keys = [key for text, key in attempts if text == "one"]
    assert len(keys) > 1 and len(set(keys)) == 1

    page.click("#fix")
    page.until("$('input').value === 'bad'")
    page.goto()  # leaving halfway through an edit loses nothing
    page.until("!$('#fix').hidden")
    page.click("#fix")
    page.until("$('input').value === 'bad'")
    page.run("$('input').value = 'good'; $('form button').click(); $('form button').click()")
    page.wait(lambda: accepted[-1] == "good", "the corrected report")
    page.until("$('[role=status]').textContent === 'Nothing waiting.'")
    assert accepted.count("good") == 1

    submit("slow")
    page.wait(lambda: attempts[-1][0] == "slow", "the try that is answered 409")
    page.run("dispatchEvent(new Event('online'))")
    page.wait(lambda: accepted[-1] == "slow", "a 409 is tried again")

    submit("bad")
    page.until("!$('#fix').hidden")
    page.click("#fix")
    page.until("$('input').value === 'bad'")
    page.run("$('form').reset()")
    submit("unrelated")
    page.wait(lambda: accepted[-1] == "unrelated", "the report typed after a reset")
    page.until("$('[role=status]').textContent === 'Nothing waiting. Refused: bad.'")

    if page.native:
        page.run("""
            addEventListener('unhandledrejection', () => { window.uncaught = true; });
            const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
            navigator.serviceWorker.register = () => register('data:,'); // always refused
            await import('/example.js?again');
        """)
        page.frames(10)
        assert not page.js("window.uncaught"), "a worker that can't be registered is an uncaught error"

    page.goto()
    page.until("!$('#fix').hidden")
    page.run("await fetch('/sign-out', {method: 'POST'})")
    submit("next user")
    page.wait(lambda: accepted[-1] == "next user", "a report saved after storage is cleared")
