EMAIL_ERROR, REPEAT_ERROR = "Enter an address like name@example.com.", "Enter the same address again."
DESCRIPTION = """(args[0].getAttribute('aria-describedby') ?? '').split(' ')
  .map(id => document.getElementById(id)?.textContent.trim()).join('')"""
COLOUR_BY_SCHEME = """
const colours = ['light', 'dark'].map(scheme => {
  document.documentElement.style.colorScheme = scheme;
  return getComputedStyle(args[0]).color;
});
document.documentElement.style.colorScheme = '';
return colours;
"""


def check(page, ui):
    email, repeat = ui.find("textbox", "Email"), ui.find("textbox", "Repeat email")
    email.send_keys("ada")
    ui.shows("Email").click()  # its label
    page.frames(4)
    ui.hides(EMAIL_ERROR)
    assert email.get_dom_attribute("aria-invalid") != "true"
    assert page.js(DESCRIPTION, email) == ""

    page.press("tab")
    ui.shows(EMAIL_ERROR)
    ui.has(email, "aria-invalid", "true")
    assert page.js(DESCRIPTION, email) == EMAIL_ERROR
    ui.other.hides(EMAIL_ERROR)
    light, dark = page.run(COLOUR_BY_SCHEME, ui.shows(EMAIL_ERROR))
    assert light != dark, "no one colour is readable on both a light and a dark page"
    page.run("args[0].form.style.visibility = 'hidden'", email)
    ui.hides(EMAIL_ERROR)
    page.run("args[0].form.style.visibility = ''", email)
    email.send_keys("@example.co")
    ui.hides(EMAIL_ERROR)
    page.wait(lambda: email.get_dom_attribute("aria-invalid") != "true", "aria-invalid is cleared")

    ui.click("button", "Join")  # marks the field that was skipped
    ui.shows(REPEAT_ERROR)
    ui.has(repeat, "aria-invalid", "true")
    repeat.send_keys("ada@example.com")
    page.press("tab")
    ui.shows(REPEAT_ERROR)

    email.send_keys("m")  # mending the other field clears the error too
    ui.hides(REPEAT_ERROR)
    page.wait(lambda: repeat.get_dom_attribute("aria-invalid") != "true", "aria-invalid is cleared")
    ui.click("button", "Join")
    ui.shows("Joined as ada@example.com.")
