from aiohttp import web

NATIVE = "await navigator.gpu?.requestAdapter()"
BREAK = {"+ 0.2 - camera) < 1.2": "+ 0.2 - camera * 0) < 1.2"}
CHROMIUM_FLAGS = [  # a software GPU
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
    "--use-webgpu-adapter=swiftshader",
]
BEHIND_FLAG = ["chromium"]
BLUE, WHITE = (0, 0, 255), (255, 255, 255)


async def form_page(request):
    html = """<!doctype html><html lang="en"><title>Plan</title>
        <form><canvas id="plan" width="400" height="400"></canvas>
        <input id="pan" type="range" max="98" value="0" aria-label="Pan"></form>
        <script type="module" src="/example.js"></script>"""
    return web.Response(text=html, content_type="text/html")


ROUTES = [web.get("/form.html", form_page)]


def check(page):
    def drawn():
        """The picture, if it has all four columns of triangles with gaps between them."""
        picture = page.screenshot().crop((8, 8, 408, 408))
        columns = [(picture.getpixel((x + 40, 395)), picture.getpixel((x + 90, 395))) for x in range(0, 400, 100)]
        return picture.tobytes() if columns == [(BLUE, WHITE)] * 4 else None

    page.run("document.body.style = 'background: black; color: white';")
    start = page.wait(drawn)
    page.press("tab", "end", "arrow_left")  # the last view repeats the first
    page.wait(lambda: drawn() not in (None, start))
    assert page.js("$('canvas').getContext('2d') === null") == page.native
    if page.native:  # the GPU goes away for good
        page.run("""navigator.gpu.requestAdapter = async () => null;
            window.lost = $('canvas');
            lost.getContext('webgpu').getConfiguration().device.destroy();""")
        page.until("$('canvas') !== lost")
        page.wait(drawn)

    # The 2D scene fills a canvas of another size, as the GPU's does.
    page.run("$('canvas').width = 800; $('#pan').dispatchEvent(new Event('input'));")
    assert page.js("$('canvas').getContext('2d').getImageData(600, 0, 200, 400).data.some(Boolean)")

    # One whole view past the slider's end, nothing is left to see.
    page.run("const pan = $('#pan'); pan.value = pan.max = +pan.max + 2; pan.dispatchEvent(new Event('input'));")
    assert not page.js("$('canvas').getContext('2d').getImageData(0, 0, 800, 400).data.some(Boolean)")

    # A tall flex row doesn't stretch the picture.
    page.run("$('canvas').width = 400; Object.assign(document.body.style, {display: 'flex', minHeight: '600px'});")
    assert page.rect("canvas")["height"] == 400

    page.goto("/form.html")
    start = page.wait(drawn)
    page.press("tab", "arrow_right")
    page.wait(lambda: drawn() not in (None, start))
    page.run("$('form').reset()")
    page.wait(lambda: drawn() == start, "the view follows a reset")
