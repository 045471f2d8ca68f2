from aiohttp import web

NATIVE = "'localStorage' in window"
BREAK = {"if (allowed) {": "if (allowed !== false) {"}
FIREFOX_PREFS = {"privacy.globalprivacycontrol.enabled": True}


async def stats(request):
    return web.Response(text="document.cookie = 'stats_id=1; Path=/'", content_type="text/javascript")


ROUTES = [web.get("/stats.js", stats)]
TRACKED = "document.cookie.includes('stats_id')"
LOADED = "!!$('script[src*=stats]')"
WITHDRAWN = f"!{TRACKED} && !{LOADED} && document.readyState === 'complete'"
STORE = "localStorage.setItem('consent-v1', JSON.stringify({analytics: args[0], at: Date.now(), gpc: args[1]}));"

OPEN_IN_SHORT_FRAME = """
const frame = Object.assign(document.createElement('iframe'), {title: 'Short', src: '/', width: 500, height: 234});
document.body.prepend(frame);
await new Promise(resolve => frame.onload = resolve);
"""

FILL_STORAGE = """
let filler = '';
for (let size = 2 ** 23; size >= 1; size /= 2) {
  try {
    localStorage.setItem('filler', filler + 'x'.repeat(size));
    filler += 'x'.repeat(size);
  } catch { /* try a smaller piece */ }
}
"""


def withdrawal_holds_when_storage_is_full(page):
    page.goto()
    page.click("#settings")
    page.click("[value=yes]")
    page.until(TRACKED)
    page.run(FILL_STORAGE)
    page.click("#settings")
    page.click("[value=no]")
    page.until(WITHDRAWN)
    page.run("localStorage.removeItem('filler');")


def focus_shows_in_a_short_window(page):
    page.run(OPEN_IN_SHORT_FRAME)
    page.driver.switch_to.frame(0)
    page.run("""$('main').innerHTML = '<p><a href="#seeds">Seeds</a></p>'.repeat(10);
        $('#consent').hidden = false;
        $('main a').focus();""")
    for _ in range(10):
        page.press("tab")
        page.frames()
        control = page.js("document.activeElement.getBoundingClientRect().toJSON()")
        assert 0 < control["top"] + control["height"] / 2 < page.rect("#consent")["top"], "focus is out of view"
    page.driver.switch_to.default_content()


def check(page, server):
    assert not page.js(LOADED)
    assert page.visible("#consent") == (page.engine != "firefox")  # Firefox is sending the privacy signal
    page.click("#settings")
    assert page.focused("#consent")
    page.run("document.body.style.color = '#eee'; $('main').style = 'position: relative; height: 200vh';")
    assert page.style("#consent", "color") != page.style("body", "color")
    page.run("document.body.style.color = '';")
    page.axe()
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>#consent { display: flex; }</style>');")
    page.click("[value=no]")
    assert not page.visible("#consent")
    assert page.focused("#settings")
    page.goto()
    assert not page.visible("#consent")
    assert not any(request.path == "/stats.js" for request in server.requests)
    page.click("#settings")
    page.run("""$('[value=yes]').innerHTML = '<b>Accept</b>';
        $('#consent').insertAdjacentHTML('beforeend', '<button id="details">Details</button>');""")
    page.click("#details")
    assert page.visible("#consent")
    page.click("[value=yes] b")
    page.until(TRACKED)
    page.goto()
    page.until(LOADED)
    page.click("#settings")
    page.click("[value=no]")
    page.until(WITHDRAWN)

    page.run(STORE, True, False)  # a yes from before the signal was switched on
    page.goto()
    assert page.js(LOADED) == (page.engine != "firefox")

    page.run(STORE, True, True)
    page.goto()
    page.until(TRACKED)
    page.run(STORE, False, True)  # withdrawn on another page, while this one was in the back/forward cache
    page.run("setTimeout(() => dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true})), 50);")
    page.until(WITHDRAWN)

    focus_shows_in_a_short_window(page)
    withdrawal_holds_when_storage_is_full(page)
