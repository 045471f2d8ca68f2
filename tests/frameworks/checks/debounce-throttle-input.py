# Requests wait here until the check answers them. The keys come in one task, so no machine is too slow for the delay.
HOLD_REQUESTS = """
window.requests = [];
window.fetch = (url, {signal} = {}) => new Promise((resolve, reject) => {
  requests.push({url, answer: names => resolve(Response.json(names))});
  signal?.addEventListener('abort', () => reject(signal.reason));
});
"""
TYPE = """
for (const letter of args[1]) {
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(args[0], args[0].value + letter);
  args[0].dispatchEvent(new InputEvent('input', {bubbles: true}));
  await null;
}
"""


def check(page, ui):
    page.run(HOLD_REQUESTS)
    field = ui.click("searchbox", "Find a city")
    page.run(TYPE, field, "li")
    page.until("requests.length")
    page.run(TYPE, field, "sb")
    page.until("requests.at(-1).url.endsWith('q=lisb')")
    assert page.js("requests.length") == 2, "a burst of typing sent several requests"

    page.run("requests[1].answer(['Lisbon']);")
    ui.shows("Cities found: 1")
    page.run("requests[0].answer(['Lima', 'Lisbon']);")
    page.frames(4)
    assert len(ui.all("listitem")) == 1, "an older answer replaced the newer one"

    # With a second text field, Enter submits only through a button.
    page.run("window.extra = args[0].form.appendChild(document.createElement('input'));", field)
    page.press("enter")
    page.until("requests.length === 3")
    page.run("extra.remove(); requests[2].answer(['Lisbon', 'Lisbon']);")  # names can repeat
    ui.count(2, "listitem")
    page.press(*["backspace"] * 4)
    ui.gone("listitem")
    assert ui.find("status").text == ""

    page.run(TYPE, field, "ro")
    page.until("requests.at(-1).url.endsWith('q=ro')")
    page.run("requests.at(-1).answer(['Rome']);")
    ui.shows("Cities found: 1")
    page.run("args[0].form.reset()", field)
    ui.gone("listitem")
    assert field.get_property("value") == ""
