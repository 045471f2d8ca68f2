from eval.browser.animations import held, seek

NATIVE = "CSS.supports('transition-timing-function', 'linear(0, 1)')"
BREAK = {"var(--spring-time) var(--spring)": "var(--spring-time) ease-out"}


def check(page):
    start = page.rect(".puck")["left"]
    with held(page):
        page.click("#move")
        seek(page, 1 / 3)
        assert page.rect(".puck")["left"] - start > 225
        seek(page, 2 / 3)
        assert 190 < page.rect(".puck")["left"] - start < 198
    assert page.rect(".puck")["left"] - start == 200

    width = page.rect("#like")["width"]
    with held(page):
        page.click("#like")
        seek(page, 0.21)
        assert page.rect("#like")["width"] > width * 1.05
        seek(page, 0.43)
        assert page.rect("#like")["width"] < width * 0.99
    assert page.rect("#like")["width"] == width

    page.run("document.dir = 'rtl'; document.documentElement.lang = 'he'")
    page.until("Math.abs($('body').getBoundingClientRect().right - $('.puck').getBoundingClientRect().right - 200) < 1")
    page.run("document.body.style.cssText = 'display: flex; height: 300px'")
    assert page.rect(".puck")["height"] == 48, "a flex row doesn't stretch it"
