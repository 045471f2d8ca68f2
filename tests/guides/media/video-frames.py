NATIVE = "(await window.VideoEncoder?.isConfigSupported({codec: 'vp8', width: 160, height: 90}))?.supported"
BREAK = {"frame.close();": ""}
KEEP_FRAMES = """
window.made = [];
if (window.VideoFrame) window.VideoFrame = class extends VideoFrame {
  constructor(...all) { super(...all); made.push(this); }
};
"""


def check(page):
    page.run(KEEP_FRAMES)
    page.click(".exporter button")
    assert page.until("$('output').value") == (
        "12 frames encoded." if page.native else "This browser can't export video."
    )
    assert page.js("made.every(frame => frame.format === null)"), "a frame was left open"
