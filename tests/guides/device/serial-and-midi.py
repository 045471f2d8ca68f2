NATIVE = "'serial' in navigator"
BREAK = {"await port.close();": ""}
# No device is attached, so a stand-in port sends the end of a line, then a whole one in two chunks.
STAND_IN = """
const port = {
  async open() {
    if (this.readable) throw new DOMException('The port is already open.', 'InvalidStateError');
    this.readable = new ReadableStream({start(stream) {
      for (const chunk of ['.5 g\\r\\n12.', '5 g\\r\\n13']) stream.enqueue(new TextEncoder().encode(chunk));
    }});
  },
  async close() {
    if (this.readable.locked) throw new TypeError('The stream is locked.');
    this.readable = null;
  },
};
const wrong = {open: () => Promise.reject(new DOMException('', 'NetworkError'))};
const granted = new Set([wrong]);
const requestPort = async () => { granted.add(port); return port; };
Object.defineProperty(navigator, 'serial', {value: {getPorts: async () => [...granted], requestPort}});
"""
# Plugged in again, a device gets a new port object and the old one no longer opens.
REPLUG = """
const old = await navigator.serial.requestPort(), fresh = {...old};
old.open = navigator.serial.requestPort = () => Promise.reject(new DOMException('', 'NetworkError'));
navigator.serial.getPorts = async () => { window.whileReading = $('output').value; return [fresh]; };
"""


def check(page):
    if not page.native:
        page.click(".scale button")
        assert "Type the weight" in page.text("output")
    page.run(STAND_IN)
    page.click(".scale button")
    page.until("$('output').value.includes('be read')")
    for _ in range(2):
        page.run("$('input').value = ''; $('button').click(); $('button').click()")
        assert page.until("$('input').value") == "12.5 g"
        assert page.text("output") == "Weight filled in."
    page.run("$('output').value = ''; $('.scale').append(document.createElement('button'))")
    page.run("navigator.serial.getPorts = () => { window.asked = true; }; $('.scale > :last-child').click()")
    assert not page.js("window.asked"), "another button reads the scale"
    page.run("$('.scale > :last-child').remove()")

    page.goto()
    page.run(STAND_IN.replace("12.'", "\\r\\n12.'"))
    page.run("navigator.serial.getPorts = async () => []")
    page.click(".scale button")
    assert page.until("$('input').value") == "12.5 g", "a blank line between readings is taken for one"

    page.goto()
    page.run(STAND_IN)
    for outcome in ("be read", "filled in"):
        page.click(".scale button")
        page.until("$('output').value.includes(args[0])", outcome)
    page.run(REPLUG)
    page.run("$('input').value = ''")
    page.click(".scale button")
    assert page.until("$('input').value") == "12.5 g", "a replugged scale is read without asking again"
    assert page.js("window.whileReading") == "Reading…", "the last read's message stays up"

    page.run("$('input').value = ''; $('.scale').insertAdjacentHTML('afterbegin', '<input aria-label=Item>')")
    page.click(".scale button")
    assert page.until("$('label input').value") == "12.5 g", "the reading goes to another field"
