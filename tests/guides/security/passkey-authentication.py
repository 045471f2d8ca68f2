from aiohttp import web

from eval.browser.passkeys import SOFT_TOKEN, RelyingParty, authenticator, enrol

NATIVE = "window.PublicKeyCredential"
BREAK = {"attempt('conditional');": ";"}
EXEMPT = {"feature-off": "Without autofill the page rightly asks for no challenge until its button is pressed."}
FIREFOX_PREFS = SOFT_TOKEN
site = RelyingParty()
passwords = []


async def sign_in_with_password(request):
    passwords.append(await request.json())
    return web.json_response({"name": "Ada"})


ROUTES = [*site.routes(), web.post("/session/password", sign_in_with_password)]
# A driver can't save a password in the browser, so this stands in for the picker.
PICK_PASSWORD = """
window.requests = [];
navigator.credentials.get = async ({uiMode, password}) => {
  requests.push([uiMode, password]);
  return new PasswordCredential({id: 'ada@example.com', password: 'plum kettle'});
};
"""
# As in some Safari releases, the signal is sent and its promise never settles.
STALL_SIGNAL = """
const send = PublicKeyCredential.signalUnknownCredential?.bind(PublicKeyCredential);
if (send) PublicKeyCredential.signalUnknownCredential = options => new Promise(() => send(options));
"""
# Runs the form's script with a stand-in for signIn() that fails once, before or after a pick.
FAIL_IN_AUTOFILL = """
const source = (await (await fetch('/example.js')).text()).replace(/^import .*/m, '');
let requests = 0;
const signIn = (how, onPicked) => new Promise((resolve, reject) => {
  if (++requests > 1) return;
  if (args[0]) onPicked();
  reject(new TypeError('Failed to fetch'));
});
$('#status').textContent = '';
new Function('signIn', 'supported', 'PublicKeyCredential', source)(
  signIn, true, {isConditionalMediationAvailable: () => true});
await new Promise(requestAnimationFrame);
return [requests, $('#status').textContent];
"""
SIGNED_IN = "$('[role=status]').textContent === 'Signed in as Ada.'"


def check(page):
    assert page.run(FAIL_IN_AUTOFILL, False) == [1, ""]
    assert page.run(FAIL_IN_AUTOFILL, True) == [2, "That passkey didn't work. Try another way."]
    if not page.native:
        page.goto()  # the stand-in above has shown the button
        assert not page.visible("#passkey") and page.visible("[type=password]")
        page.goto("/shop.html")
        page.click("#sign-in")
        page.find("form")
        return
    page.goto("/shop.html")
    with authenticator(page) as held:
        page.click("#sign-in")
        page.find("form")
        page.goto("/shop.html")
        enrol(page)
        if page.engine == "chromium":
            page.click("#sign-in")
            page.until(f"{SIGNED_IN} && location.pathname === '/shop.html'")
            page.goto("/shop.html")
            page.frames(10)
            page.run(PICK_PASSWORD + "$('#sign-in').click(); $('#sign-in').click()")
            page.until(SIGNED_IN)
            assert page.js("requests") == [["immediate", True]]
            assert passwords == [{"email": "ada@example.com", "password": "plum kettle"}]
            page.goto()
            page.until(SIGNED_IN)  # a virtual authenticator picks the autofill entry by itself
            page.run("$('#status').textContent = ''")
        else:
            page.goto()
        page.click("#passkey")
        page.until(SIGNED_IN)
        site.keys.clear()
        page.run(STALL_SIGNAL)
        page.click("#passkey")
        page.until("$('#status').textContent.includes('another way')")
        if page.engine == "chromium":
            page.wait(lambda: not held(), "the unknown passkey is withdrawn")
