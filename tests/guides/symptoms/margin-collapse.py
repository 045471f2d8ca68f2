NATIVE = "CSS.supports('display', 'flow-root')"
BREAK = {"display: flow-root; ": ""}


def check(page):
    promo = page.rect(".promo")
    assert round(page.rect(".promo h2")["top"] - promo["top"]) == 32
    assert abs(page.rect(".promo img")["bottom"] - promo["bottom"]) < 1
    page.run("$('.promo img').width = 2400")
    assert page.rect(".promo img")["width"] <= promo["width"]
