NATIVE = "'serial' in navigator"
BREAK = {"await port.close();": ""}
# No device is attached, so a stand-in port sends one line in two chunks.
STAND_IN = """
const port = {
  async open() {
    if (this.readable) throw new DOMException('The port is already open.', 'InvalidStateError');
    this.readable = new ReadableStream({start(stream) {
      for (const chunk of ['12.', '5 g\\r\\n13']) stream.enqueue(new TextEncoder().encode(chunk));
    }});
  },
  async close() {
    if (this.readable.locked) throw new TypeError('The stream is locked.');
    this.readable = null;
  },
};
Object.defineProperty(navigator, 'serial', {value: {getPorts: async () => [], requestPort: async () => port}});
"""


def check(page):
    if not page.native:
        page.click(".scale button")
        assert "Type the weight" in page.text("output")
    page.run(STAND_IN)
    for _ in range(2):
        page.run("$('output').value = ''")
        page.click(".scale button")
        assert page.until("$('output').value") == "12.5 g"
