import asyncio
import threading

from aiohttp import web

NATIVE = "'localStorage' in window"
BREAK = {"localStorage.setItem(KEY, note.value)": "void 0"}
# WebDriver dismisses the real prompt unseen, so ask whether the page would raise it.
WARNS = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
TEXT = "Text from the server"
HIDE_WITH_TEXT = """
const send = window.fetch;
let keptAlive;
window.fetch = (url, options) => { keptAlive = options.keepalive; return send(url, options); };
Object.defineProperty(document, 'hidden', {value: true, configurable: true});
$('#note').value = args[0];
$('#note').dispatchEvent(new Event('input'));
document.dispatchEvent(new Event('visibilitychange'));
window.fetch = send;
return keptAlive;
"""
puts = []
online, answer = threading.Event(), threading.Event()


async def put_note(request):
    if not online.is_set():
        return web.Response(status=503)
    if await request.text() == "signed out":
        raise web.HTTPSeeOther("/")
    puts.append(await request.text())
    while not answer.is_set():
        await asyncio.sleep(0.02)
    return web.Response(status=204)


ROUTES = [web.put("/notes/42", put_note)]


def check(page):
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>button { display: inline-flex }</style>')")
    assert not page.visible("#restore")
    assert not page.js(WARNS)
    page.click("#note")
    page.press("control+end", "!")
    page.until("$('#problem').textContent")
    assert page.js(WARNS)
    online.set()
    answer.set()
    page.press("backspace")
    page.until("$('#state').textContent === 'Saved' && !$('#problem').textContent")
    assert puts == [TEXT], "the failed write may have landed, so the old text is sent again"
    for state in (puts, online, answer):
        state.clear()
    page.press("!")
    page.until("$('#problem').textContent")

    page.driver.switch_to.new_window("tab")
    page.goto()
    assert page.js("$('#note').value") == TEXT
    assert page.visible("#restore")
    assert page.js("$('#restore').type") == "button", "it would submit a form around it"
    online.set()
    page.click("#restore")
    page.wait(lambda: puts)
    page.press("control+end", "?")
    assert page.text("#state") == "Unsaved changes"
    answer.set()
    page.until("$('#state').textContent === 'Saved'")
    assert puts == [TEXT + "!", TEXT + "!?"]
    assert not page.js(WARNS)
    assert page.js("localStorage.length") == 0

    for text, fits_keepalive in (("short", True), ("語" * 30_000, False)):
        assert page.run(HIDE_WITH_TEXT, text) is fits_keepalive
        page.until("$('#state').textContent === 'Saved'")
        assert puts[-1] == text

    page.run(HIDE_WITH_TEXT, "signed out")
    page.until("$('#problem').textContent")
    assert page.js("Object.values(localStorage)") == ["signed out"]

    answer.clear()
    page.run("$('#problem').textContent = ''")
    page.run("const signal = AbortSignal.timeout(100); AbortSignal.timeout = () => signal")
    page.run(HIDE_WITH_TEXT, "never answered")
    page.until("$('#problem').textContent")

    served = "new DOMParser().parseFromString(await (await fetch('/')).text(), 'text/html')"
    assert page.js(f"{served}.querySelector('#note').readOnly"), "it takes typing before the script has come"

    page.driver.switch_to.new_window("tab")
    page.goto()
    page.run("localStorage.setItem('draft:user-7:note-42', args[0])", TEXT)  # as a save on closing leaves it
    page.goto()
    assert TEXT not in page.js("Object.values(localStorage)"), "a saved draft stays, to be offered over newer text"
