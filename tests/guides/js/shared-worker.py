from aiohttp import web

NATIVE = "'SharedWorker' in window"
BREAK = {"new SharedWorker('/counter.js')": "new SharedWorker('/counter.js', String(Math.random()))"}
IN_SECOND_PAGE = """
const frame = Object.assign(document.createElement('iframe'), {src: '/', title: 'Second page'});
await new Promise(loaded => { frame.onload = loaded; document.body.append(frame); });
frame.contentDocument.querySelector('.numbers button').click();
"""

CLICK_BEFORE_THE_LOAD_FAILS = """
document.body.insertAdjacentHTML('beforeend',
  '<p class="numbers" id="early"><button class="early">Take</button> <output></output></p>');
const source = await (await fetch('/example.js')).text();
new Function(source.replaceAll('/counter.js', '/unavailable.js').replace('.take-number', '.early'))();
$('.early').click();
"""

ASK_A_WORKER_THAT_NEVER_ANSWERS = (
    CLICK_BEFORE_THE_LOAD_FAILS.replace("early", "mute")
    .replace("/unavailable.js", "/mute.js")
    .replace("source.", "source.replace('5000', '100').")
)

LOSE_A_REQUEST_THEN_ASK_AGAIN = """
const {postMessage} = MessagePort.prototype, {postMessage: postToWorker} = Worker.prototype, wait = setTimeout;
let expire;
MessagePort.prototype.postMessage = Worker.prototype.postMessage = () => {};
window.setTimeout = (callback, delay, value) => { expire = () => callback(value); };
$('.take-number').click();
MessagePort.prototype.postMessage = postMessage;
Worker.prototype.postMessage = postToWorker;
window.setTimeout = wait;
window.expireLostRequest = expire;
$('output').value = '';
$('.take-number').click();
"""

recovered = []


async def unavailable(request):
    if recovered:
        raise web.HTTPTemporaryRedirect("/counter.js")
    return web.Response(status=503)


async def mute(request):
    return web.Response(text="", content_type="text/javascript")


ROUTES = [web.get("/unavailable.js", unavailable), web.get("/mute.js", mute)]


def check(page):
    page.run("$('output').insertAdjacentHTML('beforebegin', '<button id=other>Print</button>'); $('#other').click()")
    page.click(".numbers button")
    page.until("$('output').value === '1'")
    page.run(IN_SECOND_PAGE)
    assert page.until("$('iframe').contentDocument.querySelector('output').value") == ("2" if page.native else "1")
    page.run(CLICK_BEFORE_THE_LOAD_FAILS)
    page.until("$('#early output').value === 'Not available.'")
    recovered.append(True)
    page.click(".early")
    page.until("$('#early output').value === '1'")
    page.run(ASK_A_WORKER_THAT_NEVER_ANSWERS)
    page.until("$('#mute output').value === 'No answer.'")
    page.run(LOSE_A_REQUEST_THEN_ASK_AGAIN)
    number = page.until("$('output').value")
    page.run("expireLostRequest()")
    assert page.text("output") == number, "an old time-out replaces a newer answer"
