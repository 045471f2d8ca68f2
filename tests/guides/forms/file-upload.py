import asyncio
import tempfile
from pathlib import Path

from aiohttp import web
from PIL import Image

NATIVE = "'upload' in XMLHttpRequest.prototype"
BREAK = {"progress.value = loaded / total": "void 0"}
# WebDriver can't drag from the desktop.
DROP = """
const dataTransfer = new DataTransfer();
for (const [name, type, size] of args[0]) dataTransfer.items.add(new File([new Uint8Array(size)], name, {type}));
return $(args[1]).dispatchEvent(new DragEvent('drop', {dataTransfer, cancelable: true, bubbles: true}));
"""
received = {}


async def photos(request):
    photo = (await request.post())["photo"]
    received[photo.filename] = photo.file.read()
    if photo.filename == "slow.png":
        await asyncio.Event().wait()
    if photo.filename == "expired.png":
        raise web.HTTPSeeOther("/")
    return web.Response(status=500 if photo.filename == "bad.png" else 201)


ROUTES = [web.post("/photos", photos)]


def check(page):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cat.png")
        Image.new("RGB", (64, 64), "red").save(path)
        page.type("#photos", str(path))
        page.until("$('li span')?.textContent === 'cat.png: uploaded'")
        assert received == {"cat.png": path.read_bytes()}
        page.until("$('li img').naturalWidth === 64 && $('#photos').value === ''")

    assert not page.run(DROP, [["missed.png", "image/png", 9]], "body"), "a near miss would replace the page"
    page.js("$('#photos').accept = 'image/*'")
    files = [["<b>.txt", "text/plain", 9], ["big.png", "image/png", 5_000_001], ["bad.png", "image/png", 9]]
    assert not page.run(DROP, [*files, ["slow.png", "image/png", 200_000]], "#zone")
    page.until("$$('progress').length === 1 && $('progress').value > 0")
    page.wait(lambda: "slow.png" in received)
    page.axe()
    page.type("[aria-label='Cancel slow.png']", " ")
    assert page.js("$$('li span').slice(1).map(s => s.textContent)") == [
        "<b>.txt: not a PNG or JPEG",
        "big.png: over 5 MB",
        "bad.png: failed, try again",
        "slow.png: cancelled",
    ]
    assert page.focused("#photos")
    assert set(received) == {"cat.png", "bad.png", "slow.png"}

    page.run(DROP, [["x" * 250 + ".txt", "text/plain", 9]], "#zone")
    assert page.js("$('#uploads').scrollWidth <= $('#uploads').clientWidth")

    page.run(DROP, [["expired.png", "image/png", 9]], "#zone")
    page.until("$('li:last-child span').textContent === 'expired.png: sent but not confirmed, reload to check'")

    page.run("$('#zone').style.width = '160px'")
    assert page.rect("#photos")["right"] < page.rect("#zone")["right"]
    page.run("$('#zone').hidden = true")
    assert not page.visible("#photos")

    rows = page.js("$$('li').length")
    page.run("$('#photos').disabled = true")
    page.run(DROP, [["late.png", "image/png", 9]], "#zone")
    assert page.js("$$('li').length") == rows, "a drop gets past a disabled input"

    page.run("""$('#uploads').append($('#row').content.cloneNode(true));
        const preview = $('li:last-child img');
        preview.src = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="100" height="900"/>';
        preview.style.height = 'auto';
        await preview.decode();""")
    assert page.rect("li:last-child img")["height"] == 48, "under a reset, a tall photo makes a tall row"

    page.run("$('#zone').insertAdjacentHTML('beforeend', '<input id=caption aria-label=Caption>')")
    assert page.run(DROP, [], "#caption"), "text can't be dropped into a field in the zone"

    assert page.run("""const host = document.body.appendChild(document.createElement('div'));
        host.attachShadow({mode: 'open'}).innerHTML = '<input type=file aria-label=Invoice>';
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['x'], 'invoice.pdf'));
        const drop = new DragEvent('drop', {dataTransfer, cancelable: true, bubbles: true, composed: true});
        return host.shadowRoot.firstChild.dispatchEvent(drop);"""), "a component's file input can't take a drop"
