import base64
import io

from PIL import Image

NATIVE = "document.createElement('canvas').toDataURL('image/webp').startsWith('data:image/webp')"
BREAK = {"left, top, side, side, 0, 0": "0, 0"}
CHOOSE = """
const transfer = new DataTransfer();
transfer.items.add(new File([Uint8Array.from(atob(args[0]), c => c.charCodeAt(0))], 'a.jpg', {type: 'image/jpeg'}));
$('#photo').files = transfer.files;
$('#photo').dispatchEvent(new Event('change'));
"""


def sideways_photo():
    """Stored red on the left and blue on the right, with an orientation that puts red on top."""
    image = Image.new("RGB", (900, 300), "blue")
    image.paste("red", (0, 0, 450, 300))
    exif = Image.Exif()
    exif[0x0112] = 6
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", exif=exif)
    return base64.b64encode(buffer.getvalue()).decode()


def check(page):
    def red_at(x, y):
        box = page.rect("#preview")
        return page.screenshot().getpixel((box["left"] + x, box["top"] + y))[0] > 200

    page.run(CHOOSE, sideways_photo())
    page.until("$('#preview').naturalWidth === 256 && $('#preview').naturalHeight === 256")
    page.wait(lambda: red_at(110, 10) and not red_at(10, 110), "upright")
    kind = page.js("(await (await fetch($('#preview').src)).blob()).type")
    assert kind == ("image/webp" if page.native else "image/jpeg")
    page.run("$('#position').focus()")
    page.press("home")
    page.wait(lambda: red_at(10, 110), "the crop moves to the top")
    page.run("$('#photo').value = ''; $('#photo').dispatchEvent(new Event('change'))")
    page.until("$('#preview').hidden && !$('#status').textContent")
    page.run(CHOOSE, "bm90IGFuIGltYWdl")
    page.until("$('#status').textContent.includes('be read') && $('#preview').hidden")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>img { display: block }</style>')")
    assert not page.visible("#preview")
    page.run(CHOOSE.replace("$('#photo').dispatchEvent(new Event('change'));", ""), sideways_photo())
    page.run("dispatchEvent(new Event('pageshow'))")  # as when Back restores the file
    page.until("!$('#preview').hidden")

    page.goto()
    page.run(CHOOSE.replace("$('#photo').dispatchEvent(new Event('change'));", ""), sideways_photo())
    page.run("await import('/example.js?late')")
    page.until("!$('#preview').hidden")
