from eval.browser.pixels import painted

NATIVE = "CSS.supports('appearance', 'none')"
BREAK = {"background: var(--track);": ""}
FILL, EMPTY = (67, 56, 202), (229, 229, 229)


def track(page):
    image = painted(page, "#volume")
    return [image.getpixel((int(image.width * share), image.height // 2)) for share in (0.2, 0.8)]


def check(page):
    assert track(page) == [FILL, EMPTY]
    page.press("tab", "arrow_right")
    assert page.js("$('#volume').ariaValueText") == page.text("#shown") == "45%"
    assert page.style("#volume", "outline-style") == "solid"
    page.press("end")
    page.wait(lambda: track(page) == [FILL, FILL])
    page.click("#volume")
    assert page.text("#shown") == "50%"
    image = painted(page, "#volume")
    ring = [y for y in range(image.height) if image.getpixel((image.width // 2, y)) == FILL]
    assert abs((ring[0] + ring[-1] + 1) - image.height) <= 3
    assert ring[-1] - ring[0] >= 20
    page.run("document.dir = 'rtl'; document.documentElement.lang = 'he'")
    page.wait(lambda: track(page) == [EMPTY, FILL])
    page.run("$('#volume').removeAttribute('max'); $('#volume').dispatchEvent(new Event('input'))")
    assert page.js("$('#volume').style.getPropertyValue('--fill')").endswith("* 0.5)")
    page.run("document.body.style.width = '200px'")
    assert page.js("document.body.scrollWidth") == 200, "it overflows a sidebar"

    page.run("""
        document.body.appendChild(document.createElement('form')).append($('#volume'));
        await import('/example.js?in-a-form');
        $('form').reset();
    """)
    page.until("$('#shown').textContent === '40%'")
