NATIVE = "'AudioContext' in window"
BREAK = {"source.connect(master);": ""}
FIREFOX_PREFS = {"media.cubeb.force_mock_context": True}  # with no sound card, a context never starts


def check(page):
    assert page.js("$('meter').value") == 0
    page.run("const real = fetch; window.fetch = async () => { window.fetch = real; throw new TypeError(); }")
    page.click("#chime")
    page.until("$('#status').textContent")
    page.click("#chime")
    page.until("$('meter').value > 0.05 && !$('#status').textContent")
    page.run("$('#volume').focus()")
    page.press("home")
    page.click("#chime")
    page.until("$('meter').value < 0.001")
    page.run("$('#volume').focus()")
    page.press("end")
    page.click("#chime")
    page.until("$('meter').value > 0.2")
    # Each of the three chimes peaks under a quarter of full scale, so only the beep can pass three quarters.
    page.wait(lambda: page.click("#beep") or page.js("$('meter').value > 0.75"), "the beep sounds")
