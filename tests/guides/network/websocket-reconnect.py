from aiohttp import web

NATIVE = "window.WebSocket"
BREAK = {"for (const message of unconfirmed.values()) socket.send(message);": ""}
history, resumed_after, received = [], [], []


async def chat(request):
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    resumed_after.append(int(request.query["after"]))
    for message in [{}, *history[resumed_after[-1] :]]:
        await socket.send_json(message)
    async for frame in socket:
        message = frame.json()
        received.append(message["text"])
        if received == ["one", "two"]:  # lost in a crash, while someone else writes
            history.append({"seq": 2, "id": "other", "text": "missed"})
            request.transport.abort()
        elif message["text"] == "spam":
            await socket.send_json({"id": message["id"]})
        elif message["text"] == "crash":
            await socket.close(code=1011)
        elif message["text"] == "bye":
            await socket.close(code=4401)
        else:
            history.append({**message, "seq": len(history) + 1})
            await socket.send_json(history[-1])
    return socket


ROUTES = [web.get("/chat", chat)]
RECORD_TIMERS = """
Math.random = () => 0.01;
const set = setTimeout, clear = clearTimeout;
window.timers = new Map();
window.setTimeout = (run, ms) => { const id = set(run, ms); if (ms === 40000) timers.set(id, run); return id; };
window.clearTimeout = id => { timers.delete(id); clear(id); };
"""
RECORD_DELAYS = """
Math.random = () => 0.01;
Date.now = () => 0;  // however slow the machine, no connection counts as lasting
const set = setTimeout;
window.delays = [];
window.setTimeout = (run, ms) => { if (run.name === 'connect') delays.push(ms); return set(run, ms); };
"""


def check(page):
    def send(text):
        page.type("input", text)
        page.press("enter")

    page.until("$('[role=status]').textContent === 'Connected.'")
    page.run(RECORD_TIMERS)
    page.run("$('#chat').insertAdjacentHTML('beforeend', '<input id=nick aria-label=Name>'); $('#nick').value = 'Ann'")
    send("one")
    assert page.js("$$('input').map(input => input.value)") == ["", "Ann"]
    page.until("$('[role=log]').textContent === 'one'")
    send("two")
    page.until("$$('[role=log] p').map(p => p.textContent).join() === 'one,missed,two'")
    assert resumed_after == [0, 1]

    page.run("[...timers.values()][0]()")  # the watchdog's 40 seconds pass
    page.wait(lambda: resumed_after == [0, 1, 3], "a silent socket is replaced")
    send("bye")
    page.until("$('[role=status]').textContent.startsWith('Sign in')")
    assert "1 of your messages" in page.text("[role=status]"), "the last message vanished with no word"
    assert page.js("timers.size") == 0
    assert received == ["one", "two", "two", "bye"]
    send("unsent")
    assert page.js("$('input').value") == "unsent"
    page.run("$('#messages p').append('w'.repeat(400))")
    assert page.js("document.documentElement.scrollWidth <= innerWidth")

    page.goto()
    send("spam")
    page.until("$('#messages').textContent.includes('Not sent: spam')")

    page.run(RECORD_DELAYS)
    send("crash")  # resent on each connection, so the server greets and drops every time
    page.until("delays.length >= 3")
    first, second, third = page.js("delays.slice(0, 3)")
    assert first < second < third, "a greeting resets the backoff"
