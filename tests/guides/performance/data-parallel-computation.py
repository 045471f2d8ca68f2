import math

from aiohttp import web

NATIVE = "await navigator.gpu?.requestAdapter()"
BREAK = {"Math.ceil(count / 64)": "Math.floor(count / 64)"}
CHROMIUM_FLAGS = [  # a software GPU
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
    "--use-webgpu-adapter=swiftshader",
]
BEHIND_FLAG = ["chromium"]
NO_GPU_AND_NO_WORKER_FILE = """
delete Navigator.prototype.gpu;
window.Worker = class extends Worker { constructor() { super('/unavailable.js'); } };
"""


async def unavailable(request):
    return web.Response(status=503)


ROUTES = [web.get("/unavailable.js", unavailable)]


def check(page, server):
    points = [(index, 3 - index / 2) for index in range(130)]
    flat = [value for point in points for value in point]
    found = page.js("[...await (await import('/example.js')).distances(new Float64Array(args[0]))]", flat)
    assert all(math.isclose(got, math.hypot(*point), rel_tol=1e-4) for got, point in zip(found, points, strict=True))
    page.run("document.body.insertAdjacentHTML('afterbegin', '<output></output>');")
    page.click("button")
    assert page.until("$('#mean').value") in ("Mean: 0.76", "Mean: 0.77")  # 0.765 in a unit square
    assert any(request.path == "/distances.js" for request in server.requests) != page.native

    page.goto()
    page.run(NO_GPU_AND_NO_WORKER_FILE)
    page.click("#calculate")
    page.until("$('#mean').value.endsWith('Try again.')")
