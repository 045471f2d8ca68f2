import asyncio
import threading

from aiohttp import web

NATIVE = "window.TextDecoderStream"
BREAK = {
    "new TextDecoderStream()": "new TransformStream({transform: (c, out) => out.enqueue(new TextDecoder().decode(c))})"
}
REPLY = '{"text":"<b>Tea "}\n{"text":"🍵"}\r\n\n{"done":true}'.encode()
MID_EMOJI = REPLY.index("🍵".encode()) + 2
proceed, hung_up = threading.Event(), threading.Event()


async def ask(request):
    fields = await request.post()
    question = fields.get("mode") or fields["question"]
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
    await response.prepare(request)
    if question == "cut":
        await response.write(b'{"text":"Half"}\n' * 10 + b'{"error":"overloaded"}\n{"te')
        return response
    await response.write(b"not JSON\n" if question == "garbled" else REPLY[:MID_EMOJI])
    try:
        while not proceed.is_set():
            await asyncio.sleep(0.02)
    except asyncio.CancelledError:
        hung_up.set()
        raise
    await response.write(REPLY[MID_EMOJI:])
    return response


ROUTES = [web.post("/api/ask", ask)]


def check(page):
    page.type("input", "tea")
    page.press("enter")
    page.until("$('#answer').textContent === '<b>Tea '")
    page.click("#stop")
    page.until("$('[role=status]').textContent === 'Stopped.'")
    page.wait(hung_up.is_set, "the connection closes")
    assert page.text("#answer") == "<b>Tea"

    page.click("button")
    page.until("$('#answer').textContent === '<b>Tea '")
    proceed.set()
    page.until("$('[role=status]').textContent === 'Answer ready.'")
    assert page.text("#answer") == "<b>Tea 🍵"

    page.run("Object.assign($('button'), {name: 'mode', value: 'cut'})")  # the pressed button is sent too
    page.click("button")
    page.until("$('[role=status]').textContent.includes('cut off')")
    assert page.text("#answer") == "Half" * 10

    proceed.clear()
    hung_up.clear()
    page.run("$('button').value = 'garbled'")
    page.click("button")
    page.wait(hung_up.is_set, "a bad record closes the connection")
    page.until("$('[role=status]').textContent.startsWith('No answer came.')")
