from eval.browser.pixels import painted

NATIVE = "CSS.supports('mask', 'none')"
BREAK = {"stroke: currentColor;": "stroke: black;"}
RED, WHITE = (200, 0, 0), (255, 255, 255)


def colours(page, selector):
    return {colour for _, colour in painted(page, selector).getcolors(2**16)}


def arrow(page):
    """The pixels at the middle and the top right corner of the masked icon."""
    box, image = page.rect(".next"), page.screenshot()
    middle = int((box["top"] + box["bottom"]) / 2) + 3
    return [image.getpixel((int(box["right"]) - x, middle - y)) for x, y in ((24, 0), (4, 16))]


def check(page):
    assert [page.find(selector).accessible_name for selector in ("button", ".done", "a")] == [
        "Close",
        "complete",
        "Next page",
    ]
    page.wait(lambda: (187, 247, 208) in colours(page, ".done"))
    page.run("for (const item of $$('button, a')) item.style.cssText = 'color: rgb(200 0 0); font-size: 48px'")
    assert page.rect("button svg")["width"] == 72
    page.wait(lambda: RED in colours(page, "button"))
    page.wait(lambda: arrow(page) == [RED, WHITE])
    if page.engine == "chromium":
        page.cdp("Emulation.setEmulatedMedia", features=[{"name": "forced-colors", "value": "active"}])
        page.wait(lambda: arrow(page)[0] not in (RED, WHITE))
        page.cdp("Emulation.setEmulatedMedia", features=[])
    page.run("document.body.insertAdjacentHTML('beforeend', '<button id=plain>Save</button>')")
    assert page.rect("#plain")["height"] < 44
    page.run("$('.next').style.cssText = ''; document.body.insertAdjacentHTML('beforeend', '<a id=link href=/b>B</a>')")
    assert page.style(".next", "color") == page.style("#link", "color")  # so it follows a dark scheme
    page.run("history.pushState(null, '', '/page/2'); $('button').innerHTML += ''")
    page.until("$('use').getBBox().width > 0")
    page.run("$('.next').style.cssText = 'display: flex; width: 40px'")
    assert page.style(".next", "width", "::after") == "16px"

    height = page.rect("p")["height"]
    page.run("document.head.insertAdjacentHTML('afterbegin', '<style>svg { display: block }</style>')")
    assert page.rect("p")["height"] == height, "a reset puts the icon on its own line"

    if page.engine == "chromium":
        dark = [{"name": "forced-colors", "value": "active"}, {"name": "prefers-color-scheme", "value": "dark"}]
        page.run("$('p').style.color = 'navy'")
        page.cdp("Emulation.setEmulatedMedia", features=dark)
        page.wait(lambda: WHITE in colours(page, ".done"), "a coloured icon takes the reader's text colour")
        assert (187, 247, 208) not in colours(page, ".done")
        page.cdp("Emulation.setEmulatedMedia", features=[])
