# WebKitGTK's page crashes in isConfigSupported(), so that engine shows the fallback.
NATIVE = "'VideoEncoder' in window && !navigator.vendor.startsWith('Apple')"
BREAK = {"frame.close();": ""}
KEEP_FRAMES = """
window.made = [];
if (window.VideoFrame) window.VideoFrame = class extends VideoFrame {
  constructor(...all) { super(...all); made.push(this); }
};
"""


def check(page):
    assert page.js("$$('button').every(button => button.type === 'button')"), "a surrounding form isn't submitted"
    # A hidden tab holds back the example's timers, and the export must finish anyway.
    page.run("""const timer = setTimeout;
        window.setTimeout = (task, delay, ...rest) =>
          new Error().stack.includes('example.js') ? 0 : timer(task, delay, ...rest)""")
    if not page.native:
        page.run("delete window.VideoEncoder")
    page.run(KEEP_FRAMES)
    page.run("$('output').insertAdjacentHTML('afterend', '<button id=other>Help</button>'); $('#other').click()")
    page.frames(5)
    assert page.js("made.length") == 0 and page.text("output") == ""
    page.click(".exporter button")
    assert page.until("$('output').value") == (
        "12 frames encoded." if page.native else "This browser can't export video."
    )
    assert page.js("made.every(frame => frame.format === null)"), "a frame was left open"
    if page.native:
        first_square = page.js("[...$('canvas').getContext('2d').getImageData(4, 44, 1, 1).data]")
        assert first_square == [255, 255, 255, 255], "each frame is opaque, with no trail of earlier ones"

        # A fault in the drawing is logged, and isn't blamed on the browser.
        page.run("""console.error = (error) => (window.logged = error.message);
            $('canvas').getContext('2d').fillRect = () => { throw new Error('bad drawing'); }""")
        page.click(".exporter button")
        page.until("$('output').value === 'The export failed.' && window.logged === 'bad drawing'")

        # A drawing that waits, as for an image or a seek, is finished before its frame is taken.
        frames_taken_early = page.run("""const source = await (await fetch('/example.js')).text();
            const { encode } = await import(URL.createObjectURL(
              new Blob([source, 'export { encode };'], { type: 'text/javascript' })));
            const before = made.length;
            let early;
            await encode(document.createElement('canvas'), 1, async () => {
              await new Promise(requestAnimationFrame);
              early = made.length - before;
            });
            return early""")
        assert frames_taken_early == 0
