from eval.browser.pixels import painted

NATIVE = "'CSSPropertyRule' in window"
BREAK = {"conic-gradient(": "linear-gradient("}
FILL, TRACK = (29, 78, 216), (212, 212, 216)


def colours(page):
    ring = painted(page, ".dial")
    return [ring.getpixel(point) for point in ((120, 70), (58, 120), (8, 64), (54, 8), (64, 28))]


def check(page):
    page.js("document.body.style.background = 'yellow'")
    page.wait(lambda: colours(page) == [FILL, TRACK, TRACK, TRACK, (255, 255, 0)], "40% filled")
    assert page.text("span") == "40%"
    sweeps = page.run("(await import('/example.js')).setProgress(140); return $('progress').getAnimations().length")
    assert sweeps == int(page.native)
    page.wait(lambda: colours(page)[:4] == [FILL] * 4, "all filled")
    assert page.text("span") == "100%"
    page.run("(await import('/example.js')).setProgress(99.6)")
    assert page.text("span") == "99%"

    page.run("$('progress').max = 1; (await import('/example.js')).setProgress(0.29)")
    assert page.text("span") == "29%"
    page.run("(await import('/example.js')).setProgress(0 / 0)")
    assert page.text("span") == "0%"

    page.run("$('span').outerHTML = '<button onclick=\"window.stopped = true\">Stop</button>'")
    page.click("button")
    assert page.js("window.stopped"), "the ring covers a button in its centre"

    page.goto()
    page.run("$('.dial').prepend(document.createElement('span')); (await import('/example.js?again')).setProgress(70)")
    assert page.js("$('progress').value") == 70 and page.text(".percent") == "70%"
    page.run("$('.dial').hidden = true")
    assert not page.visible(".dial")
    page.run("(await import('/example.js?again')).setProgress(5 / 0)")
    assert page.text(".percent") == "0%"
