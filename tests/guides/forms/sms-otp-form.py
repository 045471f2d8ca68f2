from aiohttp import web

# No SMS can be delivered here. The field is the feature under test; of WebOTP, only the request and its abort are.
NATIVE = "Object.assign(document.createElement('input'), {autocomplete: 'one-time-code'}).autocomplete"
BREAK = {' autocomplete="one-time-code"': ""}
WATCH_REQUEST = """{
  const get = navigator.credentials.get.bind(navigator.credentials);
  navigator.credentials.get = options => get(window.requested = options);
}"""
codes = []


async def verify(request):
    codes.append((await request.post())["code"])
    return web.Response(status=204)


ROUTES = [web.post("/verify", verify)]


def before(page):
    if page.engine == "chromium":
        page.cdp("Page.addScriptToEvaluateOnNewDocument", source=WATCH_REQUEST)


def check(page):
    # The property is empty for a token that the browser doesn't recognise.
    assert page.js("$('#code').autocomplete") == ("one-time-code" if page.native else "")
    page.type("#code", "012 34")
    page.press("enter")
    assert page.js("$('#code').validity.patternMismatch")
    if page.engine == "chromium":
        assert page.js("[requested.otp.transport, requested.signal.aborted]") == [["sms"], False]
    page.press("end", "5", "enter")
    page.wait(lambda: codes)
    assert codes == ["012 345"]
    if page.engine == "chromium":
        assert page.js("requested.signal.aborted")

    page.run("document.dir = 'rtl'")
    assert page.style("#code", "direction") == "ltr", "groups of digits would swap places"
