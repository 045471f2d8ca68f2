NATIVE = "'setFormValue' in ElementInternals.prototype"
BREAK = {"this.#internals.setFormValue(": "void ("}
WITHOUT = ["api.ElementInternals.setFormValue"]
VALUE = "new FormData($('form')).get('terms')"


def check(page):
    width = page.rect("tick-box")["width"]
    page.run("$('fieldset').style.cssText = 'display: flex; width: 60px; min-width: 0'")
    assert page.rect("tick-box")["width"] == width, "its label squeezes it in a flex row"
    page.run("$('fieldset').style.cssText = ''")

    for default, value in ((True, "on"), (False, None)):
        page.run("$('tick-box').toggleAttribute('checked', args[0]);", default)
        assert page.js(VALUE) == value
    page.click("label")
    assert page.js(VALUE) == "on"
    page.run("$('fieldset').disabled = true;")
    assert page.js(VALUE) is None
    box = page.rect("tick-box")
    page.click_at(int(box["left"]) + 9, int(box["top"]) + 9)
    page.run("$('fieldset').disabled = false;")
    assert page.js(VALUE) == "on"
    page.click("[type=reset]")
    assert page.js(VALUE) is None

    page.run("$('label').prepend($('tick-box')); $('tick-box').setAttribute('value', 'yes')")
    page.click("tick-box")
    assert page.js(VALUE) == "yes", "inside its label, one click toggles it once"
    page.run("$('form').reset(); $('tick-box').removeAttribute('value')")

    page.run("""
      const template = document.createElement('template');
      template.innerHTML = '<tick-box id="early" name="early" aria-label="Early"></tick-box>';
      template.content.firstChild.checked = true;
      $('form').append(template.content);
    """)
    assert page.js("new FormData($('form')).has('early')")
    page.click("#early")
    assert not page.js("new FormData($('form')).has('early')"), "a property set before the upgrade doesn't stick"
    page.run("$('#early').remove()")

    page.click("button")
    page.until("document.activeElement.matches('tick-box:invalid')")
    assert page.js("location.pathname") == "/"
    page.press("space")
    page.until(f"{VALUE} === 'on'")
    page.run("$('form').requestSubmit();")
    page.wait(lambda: page.driver.current_url.endswith("/join?terms=on"))

    page.goto()
    page.run("document.body.style = 'font-size: 1.25rem; line-height: 2'; $('tick-box').checked = true")
    assert page.js("$('tick-box').scrollHeight <= $('tick-box').offsetHeight"), "the tick hangs out of its box"


def fallback(page):
    page.until("!$('form').checkValidity()")
    page.click("label")
    assert page.js(VALUE) == "on" and page.js("$('form').checkValidity()")
