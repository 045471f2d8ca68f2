NATIVE = "'devicePixelContentBoxSize' in ResizeObserverEntry.prototype"
BREAK = {"context.scale(canvas.width / width, canvas.height / height);": ""}
EXEMPT = {"keyboard": "Freehand drawing has no keys; the check types a name, which is the keyboard's way to sign."}
HAS_INK = "$('canvas').getContext('2d').getImageData(0, 0, $('canvas').width, $('canvas').height).data.some(Boolean)"
CHROMIUM_FLAGS = ["--force-device-scale-factor=2"]
FIREFOX_PREFS = {"layout.css.devPixelsPerPx": "2"}
MATCHED = "Math.abs($('canvas').width - $('canvas').clientWidth * devicePixelRatio) <= 1"
INK = "$('canvas').getContext('2d').getImageData(args[0] * devicePixelRatio, args[1] * devicePixelRatio, 1, 1).data[3]"

# Zooming a frame while its size on screen stays the same is what the browser's zoom does to a page.
ZOOM_A_FULL_WINDOW_CANVAS = """
const frame = Object.assign(document.createElement('iframe'), {src: '/', title: 'Zoomed'});
frame.style = 'width: 400px; height: 200px';
await new Promise(loaded => { frame.onload = loaded; document.body.prepend(frame); });
window.framed = frame.contentDocument.querySelector('canvas');
framed.style = 'position: fixed; inset: 0; width: 100vw; height: 100vh';
while (framed.height !== 200 * devicePixelRatio) await new Promise(requestAnimationFrame);
frame.style = 'width: 200px; height: 100px; zoom: 2';
"""


def check(page):
    assert page.js("devicePixelRatio") == (1 if page.engine == "webkit" else 2)
    page.until(MATCHED)
    page.press("tab", "w")
    assert page.js(HAS_INK)
    page.press("backspace")
    page.run("$('canvas').dispatchEvent(new PointerEvent('pointerdown', {isPrimary: false}))")
    assert not page.js(HAS_INK)
    box = page.rect("canvas")
    chain = page.actions()
    left, top = int(box["left"]), int(box["top"])
    pointer = chain.w3c_actions.pointer_action
    pointer.move_to_location(left + 100, top + 100).pointer_down().move_to_location(left + 200, top + 100).pointer_up()
    chain.perform()
    page.until(INK, 150, 100)
    assert not page.js(INK, 150, 110)
    page.click_at(left + 50, top + 50)
    page.until(INK, 50, 50)
    before = page.js("$('canvas').width")
    page.run("document.body.style.width = '300px'")
    page.until(f"$('canvas').width < args[0] && {MATCHED}", before)
    assert page.js(INK, 150, 100)
    page.run("$('canvas').style.border = '1px solid'")
    assert page.rect("canvas")["width"] == 300
    page.run("document.body.style.width = 'fit-content'; $('canvas').style.border = '1px solid'")
    page.frames(3)
    settled = page.rect("canvas")["width"]
    page.frames(5)
    assert page.rect("canvas")["width"] == settled >= 300
    if page.engine == "chromium":
        dark = [{"name": "forced-colors", "value": "active"}, {"name": "prefers-color-scheme", "value": "dark"}]
        page.cdp("Emulation.setEmulatedMedia", features=dark)
        page.type("input", "w")
        ink = page.js("$('canvas').getContext('2d').strokeStyle")
        page.cdp("Emulation.setEmulatedMedia", features=[])
        assert ink == "#ffffff"
        page.run(ZOOM_A_FULL_WINDOW_CANVAS)
        page.until("framed.getContext('2d').getTransform().a === 4")

    page.goto()
    page.run("""
        addEventListener('pointerup', () => { window.finished = true; });
        document.body.prepend('Sign here');
        getSelection().selectAllChildren(document.body);
    """)
    page.drag("canvas", -100, 50)
    assert page.js("window.finished"), "a drag of the selection cancelled the stroke"

    page.goto()
    page.run("""
        const form = document.body.appendChild(document.createElement('form'));
        form.append($('canvas').cloneNode(), $('label').cloneNode(true));
        document.body.replaceChildren(form);
        await import('/example.js?in-a-form');
    """)
    page.type("input", "Ada")
    page.drag("canvas", -100, 50)
    assert page.js(HAS_INK)
    page.run("$('form').reset()")
    page.until(f"!{HAS_INK}")
    page.run("$('canvas').hidden = true")
    assert not page.visible("canvas")

    page.run("$('canvas').hidden = false; $('form').style.width = '400.4px'")
    page.frames(3)
    page.drag("canvas", 300, 20)
    assert page.js(HAS_INK)
    page.run("$('form').reset()")
    page.until(f"!{HAS_INK}")  # even in the last, partial pixel

    page.run("""
        const dialog = document.body.appendChild(document.createElement('dialog'));
        $('form').style = 'display: flex';
        dialog.append($('form'));
        dialog.showModal();
    """)
    page.frames(3)
    assert page.rect("canvas")["width"] > 100, "it collapsed in a dialog's flex row"

    page.goto()
    page.until(MATCHED)
    page.frames(3)
    page.run("$('input').value = 'Ada'; dispatchEvent(new Event('pageshow'))")  # as Back does
    page.until(HAS_INK)

    if page.engine == "chromium":
        page.goto()
        first = {"id": 0, "x": 50, "y": 100}
        for kind, points in (
            ("touchStart", [first]),
            ("touchStart", [first, {"id": 1, "x": 400, "y": 100}]),
            ("touchMove", [first, {"id": 1, "x": 450, "y": 100}]),
            ("touchEnd", []),
        ):
            page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=points)
            page.frames()
        assert page.js(HAS_INK)
        assert not page.js(INK, 200, 100 - page.rect("canvas")["top"]), "a second finger joined the line"
