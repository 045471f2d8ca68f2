NATIVE = "CSS.supports('height', '1svh')"
BREAK = {".screen, .screen-body {": ".screen {"}


def check(page):
    assert abs(page.rect(".screen")["height"] - page.js("innerHeight")) < 2
    assert abs(page.rect(".screen-panel")["bottom"] - page.rect(".screen-footer")["top"]) < 1
    page.run("$('.screen-panel').style.blockSize = '3000px'")
    assert page.rect(".screen")["height"] > 3000
    page.run("$('.screen-panel').innerHTML = `<pre tabindex=0 style='overflow: auto'>${'wide '.repeat(99)}</pre>`")
    assert page.rect(".screen-panel")["width"] <= page.js("innerWidth")
    page.run("$('.screen-panel').style.blockSize = ''; $('.screen').style.padding = '1rem'")
    assert abs(page.rect(".screen")["height"] - page.js("innerHeight")) < 2, "padding made the page scroll"
    page.run("$('.screen-body').innerHTML = `<iframe title=Map style='place-self: stretch; contain: size'></iframe>`")
    assert page.rect("iframe") == page.rect(".screen-body")

    full_width = "inline-size: 100%; box-sizing: border-box"
    for tag in ("iframe", "canvas", "video", "img"):
        style = f"{full_width}; block-size: 0; min-block-size: 100%"
        page.run("$('.screen-body').innerHTML = args[0]", f'<{tag} width="560" height="3150" style="{style}">')
        assert page.rect(tag) == page.rect(".screen-body")
        assert abs(page.rect(".screen")["height"] - page.js("innerHeight")) < 2
    page.goto()
    page.run("$('.screen-panel').style.cssText = args[0]", f"{full_width}; margin-inline: auto; padding: 1rem")
    assert page.rect(".screen-panel")["width"] == page.rect(".screen")["width"]
