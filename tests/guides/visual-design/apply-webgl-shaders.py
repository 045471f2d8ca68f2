NATIVE = "window.WebGL2RenderingContext?.prototype.texElementSubImage2D"
BREAK = {"canvas.updateElementGeometry(panel, { canvasTransform });": ""}
CHROMIUM_FLAGS = ["--enable-experimental-web-platform-features"]
BEHIND_FLAG = ["chromium"]


def check(page):
    page.run("document.body.insertAdjacentHTML('beforeend', '<canvas id=chart></canvas>')")
    assert page.rect("#chart")["height"] == 150, "another canvas is resized"
    page.run("$('#chart').remove()")
    if page.native:

        def tinted():
            red, green, _ = page.screenshot("canvas").getpixel((68, 80))
            return abs(red - 153) < 4 and green > 250

        page.wait(tinted, "the shader tints the white panel")
        before = page.screenshot("canvas").tobytes()
        box = page.rect("canvas")
        page.click_at(int(box["left"]) + 200, int(box["top"]) + 100)  # where the field is drawn
    else:
        assert not page.js("$('canvas')")
        page.click("input")
    page.press("k", "9")
    page.until("$('input').value === 'k9'")
    if page.native:
        page.wait(lambda: page.screenshot("canvas").tobytes() != before, "the texture follows the typing")
        page.run("$('#panel').style.background = 'rgb(255 255 255 / 0.5)'; $('canvas').style.background = 'black'")
        page.wait(lambda: abs(page.screenshot("canvas").getpixel((68, 80))[1] - 128) < 6, "half white on black is grey")
    page.run(
        "$('#panel').insertAdjacentHTML('beforeend', '<p>Ship</p><p><button>Go</button></p>'); $('button').focus()"
    )
    page.until("$('#panel').scrollTop > 0")
