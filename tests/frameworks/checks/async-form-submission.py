import asyncio

from aiohttp import web

received = []
released = asyncio.Event()
visits = []
# What people add to the example: a group, a field that isn't an <input>, and one whose name hides `form.action`.
ADD_FIELDS = """
args[0].form.insertAdjacentHTML('beforeend', `<div id="added"><input type="hidden" name="action" value="upgrade">
  <input type="radio" name="plan" aria-label="Free" checked><input type="radio" name="plan" aria-label="Paid">
  <textarea name="note" aria-label="Note"></textarea></div>`);
"""


async def subscribe(request):
    form = await request.post()
    if "action" in form:
        return web.json_response({"errors": {"plan": "Sold out.", "note": "Say why."}}, status=422)
    received.append(dict(form))
    if form["email"] == "taken@example.com":
        return web.json_response({"errors": {"email": "Already subscribed."}}, status=422)
    if form["email"] == "taken@example.com.au":
        return web.Response(status=500)
    await released.wait()
    return web.json_response({})


async def refuse_draft(request):
    return web.json_response({"errors": {"email": "No drafts."}}, status=422)


async def redirect_to_sign_in(request):
    raise web.HTTPSeeOther("/sign-in")


async def sign_in(request):
    """A 204 cancels the browser's visit, so that the app stays for the later stages."""
    if "text/html" in request.headers["Accept"]:
        visits.append(request.path)
        return web.Response(status=204)
    return web.Response(text="Sign in", content_type="text/html")


async def take_visits(request):
    report = web.json_response(visits)
    visits.clear()
    return report


async def release(request):
    """Answers the request that is being held, and reports all that arrived since the last release."""
    released.set()
    await asyncio.sleep(0)
    released.clear()
    report = web.json_response(received)
    received.clear()
    return report


async def count(request):
    return web.json_response(len(received))


ROUTES = [web.post("/subscribe", subscribe), web.get("/release", release), web.get("/count", count)]
ROUTES += [web.post("/draft", refuse_draft), web.post("/expired", redirect_to_sign_in), web.get("/sign-in", sign_in)]
ROUTES += [web.get("/visits", take_visits)]


def added_fields_are_marked_and_cleared(page, ui, email):
    page.run(ADD_FIELDS, email)
    email.send_keys("ada@example.org")
    page.press("enter")
    ui.shows("Sold out. Say why.")
    assert page.js("$$('#added :invalid').length") == 3, "a refused field isn't marked"
    ui.focused("radio", "Free")
    page.run("args[0].setCustomValidity('Its own rule')", email)
    email.send_keys("x")
    page.wait(lambda: page.js("!$('#added :invalid')"), "editing another field clears the errors")
    assert email.get_property("validationMessage") == "Its own rule", "an edit wiped the field's own error"
    page.run("args[0].setCustomValidity('')", email)
    page.run("$('#added').remove()")


def a_button_picks_the_url_and_a_reset_clears_errors(page, ui, email, button):
    page.run("args[0].setAttribute('formaction', '/draft')", button)
    button.click()
    ui.shows("No drafts.")
    page.run("args[0].form.reset()", email)
    assert not page.js("args[0].validity.customError", email), "a reset kept the server's error"


def an_edit_while_sending_stays(page, ui, email):
    email.send_keys("ada@example.co")
    page.press("enter")
    page.until("await (await fetch('/count')).json() === 1")
    page.press("m")
    page.run("await fetch('/release')")
    ui.shows("You are subscribed.")
    assert email.get_property("value") == "ada@example.com", "success wiped what was typed meanwhile"
    page.run("args[0].form.reset()", email)


def a_late_error_skips_a_reset_form(page, ui, email, button):
    email.send_keys("ada@example.org")
    page.run("args[0].click(); args[0].form.reset()", button)
    page.frames()
    ui.shows("No drafts.")
    assert not page.js("args[0].validity.customError", email), "the error describes the value before the reset"


def a_redirect_is_followed(page, email, button):
    page.run("args[0].setAttribute('formaction', '/expired')", button)
    email.send_keys("ada@example.org")
    button.click()
    page.until("(await (await fetch('/visits')).json()).includes('/sign-in')")
    page.until("args[0].getAttribute('aria-disabled') !== 'true'", button)
    assert email.get_property("value") == "ada@example.org", "a redirect passed for success"


def check(page, ui):
    page.run("console.error = () => {};")  # the example may log the server's error
    email = ui.find("textbox", "Email")
    email.send_keys("taken@example.com")
    button = ui.click("button", "Subscribe")
    ui.shows("Already subscribed.")
    assert email.get_property("value") == "taken@example.com", "an error emptied the field"
    ui.focused("textbox", "Email")

    page.press("end", *".au", "enter")
    ui.shows("We couldn't confirm that. Please try again.")
    assert email.get_property("value") == "taken@example.com.au", "an error emptied the field"

    page.press(*["backspace"] * 6, *"org")
    page.actions().double_click(button).perform()
    ui.shows("Sending…")
    ui.has(button, "aria-disabled", "true")
    ui.focused("button", "Subscribe")
    page.until("await (await fetch('/count')).json() >= 3")
    sent = page.js("await (await fetch('/release')).json()")
    ui.shows("You are subscribed.")
    assert sent[2:] == [{"email": "taken@example.org", "frequency": "weekly"}]
    assert page.js("await (await fetch('/count')).json()") == 0, "a double click sent two requests"
    page.until("args[0].value === ''", email)
    an_edit_while_sending_stays(page, ui, email)
    added_fields_are_marked_and_cleared(page, ui, email)
    a_button_picks_the_url_and_a_reset_clears_errors(page, ui, email, button)
    a_late_error_skips_a_reset_form(page, ui, email, button)
    a_redirect_is_followed(page, email, button)
