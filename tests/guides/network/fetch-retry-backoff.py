import time
from email.utils import formatdate

from aiohttp import web

NATIVE = "AbortSignal.any"
BREAK = {"Math.max(0, retryAfter(response))": "0"}
WITHOUT = ["api.AbortSignal.any_static", "api.AbortSignal.timeout_static"]
KEYLESS_POST = (
    """(await import('/example.js')).fetchWithRetry('/api/orders', {method: 'POST', body: '{"item":"tea"}'})"""
)
CHANGE_NEXT_ORDER = """
const {JSON} = window, {stringify} = JSON;  // the page's own, not the driver's
JSON.stringify = (value, ...rest) => {
  if (value?.item !== 'tea') return stringify(value, ...rest);
  JSON.stringify = stringify;
  return stringify({item: 'jam'});
};
"""
answers, keys, times = [], [], []


async def order(request):
    keys.append(request.headers.get("Idempotency-Key"))
    times.append(time.monotonic())
    assert (await request.json())["item"] in ("tea", "jam")
    status, retry_after = answers.pop(0)
    if status is None:
        request.transport.abort()
    if status == 303:
        raise web.HTTPSeeOther("/")
    return web.Response(status=status or 200, headers={"Retry-After": retry_after} if retry_after else {})


ROUTES = [web.post("/api/orders", order)]


def prepare(page):
    answers[:] = [(201, "")] * 4


def check(page):
    def place(message, *planned):
        answers[:] = planned
        page.click("#order")
        page.wait(lambda: not answers, "every planned answer is asked for")
        page.until("$('[role=status]').textContent.startsWith(args[0])", message)

    page.run("$('#order').ariaDisabled = 'false'")  # which means enabled
    page.run("Math.random = () => 0.01")
    place("Order placed", (None, ""), (None, ""), (429, "1"), (201, ""))
    assert len(keys) == 4 and len(set(keys)) == 1
    assert times[3] - times[2] >= 0.99
    assert page.focused("#order")

    place("The order was refused", (400, ""))
    assert len(keys) == 5 and keys[4] != keys[0]

    keys.clear()
    place("Not confirmed", *[(503, "")] * 4)
    place("Not confirmed", (503, formatdate(time.time() + 3600, usegmt=True)))
    place("Ordering", (429, "29"))
    page.click("#stop")
    page.until("$('[role=status]').textContent.startsWith('Not confirmed')")
    place("Order placed", (201, ""))
    assert len(keys) == 7 and len(set(keys)) == 1

    keys.clear()
    place("Not confirmed", (503, "60"))
    page.run(CHANGE_NEXT_ORDER)
    place("Not confirmed", (503, "60"))
    place("Not confirmed", (401, ""))
    place("Order placed", (201, ""))
    assert keys[1] != keys[0] == keys[2] == keys[3], "a key belongs to one body, and outlasts a sign-in"

    place("Not confirmed", *[(303, "")] * 4)  # sent to a sign-in page
    place("Order placed", (504, ""), (409, ""), (201, ""))  # the repeat overtakes the first attempt
    assert page.js("(await (await import('/example.js')).fetchWithRetry('/')).ok"), "a signal is optional"

    answers[:] = [(503, ""), (201, "")]
    assert page.js(f"(await {KEYLESS_POST}).status") == 503, "a write with no key isn't repeated"

    keys.clear()
    place("Not confirmed", (504, ""), (403, ""))  # the session ends after an attempt that may have arrived
    place("Order placed", (201, ""))
    assert len(set(keys)) == 1

    answers[:] = [(503, ""), (201, "")]
    send = KEYLESS_POST.replace("'POST'", "'POST', headers: {'Idempotency-Key': 'a'}, attempts: 0")
    assert page.js(f"(await {send}).status") == 503, "zero attempts retried without end"


fallback = check
