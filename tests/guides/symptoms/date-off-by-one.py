NATIVE = "true"
BREAK = {", timeZone: 'UTC' })": " })"}
PICK = "$('[name=day]').value = '2026-03-01'; $('[name=day]').dispatchEvent(new Event('input', {bubbles: true}))"


def check(page):
    for zone in ("America/Los_Angeles", "Pacific/Auckland"):
        if page.engine == "chromium":
            page.cdp("Emulation.setTimezoneOverride", timezoneId=zone)
            page.goto()
        page.run(PICK)
        assert page.text("output") == "Due March 15, 2026"
        page.click(".loan-today")
        assert page.js("$('[name=day]').value === new Date().toLocaleDateString('sv')")
    if page.engine == "chromium":
        page.cdp("Emulation.setTimezoneOverride", timezoneId="")
    page.run("$('[name=day]').value = '2026-03-02'; dispatchEvent(new Event('pageshow'))")  # as on going back
    assert page.text("output") == "Due March 16, 2026"
    page.run("$('[name=day]').value = '20260-03-02'")
    assert page.js("$('[name=day]').validity.rangeOverflow"), "a five-digit year would sort before 2027"

    page.goto()
    page.run("$('[name=day]').value = '2026-03-02'; await import('/example.js?late')")
    assert page.text("output") == "Due March 16, 2026", "a late script misses pageshow"

    page.run("$('[name=day]').defaultValue = '2026-03-05'; $('form').reset()")
    page.until("$('output').value === 'Due March 19, 2026'")
