from eval.browser.styles import emulate

NATIVE = "CSS.supports('appearance: none')"
BREAK = {"appearance: none;": ""}
BLUE, WHITE = (37, 99, 235), (255, 255, 255)
ADD_BOXES = """$('fieldset').insertAdjacentHTML('beforeend', `
  <label><input type="checkbox" name="channel" value="post" checked> Post</label>
  <label><input type="checkbox" name="channel" value="fax" disabled> Fax</label>`)"""
# The script looks for its form as it starts, so it runs again inside one.
WRAP_IN_FORM = """
const form = document.body.appendChild(document.createElement('form'));
form.append($('fieldset'));
await import(location.origin + '/example.js?again');
"""


def pixel(page, selector, x, y):
    box = page.rect(selector)
    return page.screenshot().getpixel((round(box["left"]) + x, round(box["top"]) + y))


def check(page):
    page.wait(lambda: pixel(page, "#all", 18, 12) == WHITE and pixel(page, "#all", 12, 5) == BLUE, "a dash")
    assert pixel(page, "[value=email]", 18, 12) == BLUE and pixel(page, "[value=email]", 10, 16) == WHITE
    assert pixel(page, "[value=sms]", 12, 5) == WHITE
    assert page.style("#all", "print-color-adjust", "::before") == "exact"
    page.click("label:last-child")
    assert page.js("[$('#all').checked, $('#all').indeterminate]") == [True, False]
    page.click("#all")
    assert page.js("$$(':checked').length") == 0
    page.type("#all", " ")
    assert page.js("$$(':checked').length") == 3
    page.run(ADD_BOXES)
    page.click("[value=post]")
    assert page.js("$('#all').indeterminate")
    page.click("#all")
    assert page.js("[$('[value=post]').checked, $('[value=fax]').checked]") == [True, False]
    if page.engine == "chromium":
        emulate(page, "forced-colors", "active")
        page.wait(lambda: pixel(page, "[value=sms]", 10, 16) == (0, 0, 0), "a mark in forced colours")
        assert pixel(page, "[value=sms]", 12, 5) == WHITE
    page.run(WRAP_IN_FORM + "form.reset()")
    page.until("$('#all').indeterminate")
    page.run("$('[value=sms]').checked = $('[value=post]').checked = true; dispatchEvent(new Event('pageshow'))")
    page.until("$('#all').checked && !$('#all').indeterminate")
    page.run("document.body.insertAdjacentHTML('beforeend', '<label id=name>Name <input></label>')")
    assert page.style("#name", "display") == "inline"
    page.run("$('.choice').insertAdjacentHTML('beforeend', '<input disabled aria-label=Other>')")
    assert page.style(".choice", "opacity") == "1", "a disabled text field dimmed a usable choice"
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>input { padding: 0.75rem }</style>')")
    assert page.style("#all", "width", "::before") == "16px", "the page's padding for fields leaves the mark no room"
    page.run("$('[value=sms]').checked = false; $('fieldset').disabled = true; dispatchEvent(new Event('pageshow'))")
    page.until("$('#all').indeterminate")

    page.goto()
    if page.engine == "chromium":
        emulate(page, "forced-colors", "none")
    page.run("$('fieldset').style.cssText = 'background: black; color: white'")
    page.press("tab")
    assert page.focused("#all")
    assert page.style("#all", "outline-color") == "rgb(255, 255, 255)", "a black focus ring on a dark section"
