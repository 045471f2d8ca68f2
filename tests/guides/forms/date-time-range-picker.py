NATIVE = "'valueAsDate' in HTMLInputElement.prototype"
BREAK = {", timeZone: 'UTC'": ""}
# The order of a date field's parts depends on the system's locale, so whole dates are set rather than typed.
PICK = "$(args[0]).value = args[1]; $(args[0]).dispatchEvent(new Event('input', {bubbles: true}))"


def before(page):
    if page.engine == "chromium":
        page.cdp("Emulation.setTimezoneOverride", timezoneId="America/Los_Angeles")


def check(page):
    page.until("$('[name=start]').min === new Date().toLocaleDateString('sv')")
    page.run(PICK, "[name=start]", "2020-01-01")
    assert page.js("$('[name=start]').validity.rangeUnderflow")
    page.run(PICK, "[name=start]", "2099-03-06")
    page.run(PICK, "[name=end]", "2099-03-06")
    page.click("button")
    page.until("document.activeElement.name === 'end'")
    assert page.text("#summary") == ""
    page.run(PICK, "[name=end]", "2099-03-10")
    assert "".join(page.text("#summary").split()) == "Mar6\N{EN DASH}10,2099.Nights:4"
    assert page.js("$('form').checkValidity()")
    page.run("window.announced = $('#summary').firstChild")
    page.run(PICK, "[name=arrival]", "15:10")
    assert page.js("announced.isConnected"), "another field rewrites the summary"
    assert page.js("$('[name=arrival]').validity.stepMismatch")

    page.run("for (const field of $$('input')) field.required = false; $('form').reset()")
    page.until("$('#summary').textContent === '' && $('[name=end]').min < '2099'")

    if page.engine != "webkit":  # its driver can't type into a date field
        page.run("$('[name=end]').focus()")
        page.press(*"11112099")  # the same date whether the day or the month comes first
        assert page.js("$('[name=end]').value") == "2099-11-11"

    page.run("$('[name=end]').parentElement.hidden = true")  # as for a one-way trip
    assert not page.visible("[name=end]")

    page.run("$('[name=start]').readOnly = true")  # as when a stay is extended
    page.run(PICK, "[name=start]", "2020-01-01")
    page.run(PICK, "[name=end]", "2099-03-10")
    assert "Nights" in page.text("#summary")
    page.run(PICK, "[name=end]", "2020-01-05")
    assert page.js("$('[name=end]').validity.rangeUnderflow")
