NATIVE = "'AudioContext' in window"
BREAK = {"source.connect(new GainNode(context, { gain: 0.25 })).connect(master);": ""}
FIREFOX_PREFS = {"media.cubeb.force_mock_context": True}  # with no sound card, a context never starts

PAUSE = "await new Promise(resolve => setTimeout(resolve, 600));"
PEAK_OF_THREE_BEEPS = """
for (let i = 0; i < 3; i++) $('#beep').click();
let peak = 0;
for (let i = 0; i < 15; i++) {
  await new Promise(requestAnimationFrame);
  peak = Math.max(peak, $('meter').value);
}
return peak;
"""


def check(page):
    assert page.js("$('meter').value") == 0
    page.wait(lambda: page.click("#beep") or page.js("$('meter').value > 0.05"), "the beep sounds")
    page.until("$('meter').value === 0")
    assert page.run(PEAK_OF_THREE_BEEPS) < 0.5, "at half volume, so that they don't clip at full"
    page.until("$('meter').value === 0")
    page.run("const real = fetch; window.fetch = async () => { window.fetch = real; throw new TypeError(); }")
    page.click("#chime")
    page.until("$('#status').textContent")
    page.click("#chime")
    page.until("$('meter').value > 0.0125 && !$('#status').textContent")
    page.run("$('#volume').focus()")
    page.press("home")
    page.click("#chime")
    page.until("$('meter').value < 0.001")
    page.run("$('#volume').focus()")
    page.press("end")
    page.click("#chime")
    page.until("$('meter').value > 0.05")

    page.run("$('#volume').value = 0")  # with no event, as Back or a form's reset sets it
    # The meter can read 0 before a sound has ended, so a first try may still find the old volume.
    page.wait(lambda: page.run(PAUSE + PEAK_OF_THREE_BEEPS) < 0.01, "a beep after silence takes the slider's volume")

    page.goto()
    page.run("const real = fetch; window.fetched = []; window.fetch = url => fetched.push(url) && real(url)")
    page.run("for (let i = 0; i < 3; i++) $('#chime').click()")
    assert page.js("fetched.length") == 1, "clicks made while the file loads each fetch it"
