NATIVE = "'drawElementImage' in CanvasRenderingContext2D.prototype"
BREAK = {"context.drawElementImage(badge, 0, 0);": ""}
EXEMPT = {"late": "Its result waits for a paint, whose timing differs from load to load."}
CHROMIUM_FLAGS = ["--enable-experimental-web-platform-features"]
BEHIND_FLAG = ["chromium"]
EXPORTED = """
const context = new OffscreenCanvas(400, 220).getContext('2d');
context.drawImage(await createImageBitmap(await (await fetch($('#save').href)).blob()), 0, 0);
return [...context.getImageData(70, 42, 1, 1).data];
"""


def check(page):
    page.run("document.body.insertAdjacentHTML('beforeend', '<canvas id=chart></canvas>')")
    assert page.rect("#chart")["height"] == 150, "another canvas is resized"
    page.run("$('#chart').remove()")
    if page.native:
        page.wait(lambda: page.screenshot("canvas").getpixel((70, 42)) == (255, 215, 0), "the badge is painted")
        before = page.js("$('canvas').toDataURL()")
    box = page.rect("input")
    page.click_at(int(box["left"] + box["width"] * 0.7), int(box["top"] + box["height"] / 2))
    page.press("m")
    page.until("$('input').value === 'Adam'")
    if not page.native:
        assert page.visible("#badge") and not page.visible("#export")
        return
    page.until("$('canvas').toDataURL() !== args[0]", before)
    nodes = page.cdp("Accessibility.getFullAXTree")["nodes"]
    assert any(node["role"]["value"] == "heading" and node["name"]["value"] == "Harbor Run" for node in nodes)
    page.click("#export")
    page.until("!$('#save').hidden")
    assert page.run(EXPORTED) == [255, 215, 0, 255]
    page.run("$('input').focus()")
    page.press("s")
    page.until("$('#save').hidden")
