NATIVE = "CSS.supports('height', '1svh')"
BREAK = {".screen-body { display: grid; }": ""}


def check(page):
    assert abs(page.rect(".screen")["height"] - page.js("innerHeight")) < 2
    assert abs(page.rect(".screen-panel")["bottom"] - page.rect(".screen-footer")["top"]) < 1
    page.run("$('.screen-panel').style.blockSize = '3000px'")
    assert page.rect(".screen")["height"] > 3000
