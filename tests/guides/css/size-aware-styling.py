from eval.browser.styles import restyle

NATIVE = "CSS.supports('container-type', 'inline-size')"
BREAK = {"container: product / inline-size;": ""}


def side_by_side(page, slot):
    return page.rect(f"{slot} h2")["left"] > page.rect(f"{slot} img")["right"]


def check(page):
    assert side_by_side(page, ".wide")
    assert not side_by_side(page, ".narrow")
    assert page.rect(".narrow")["width"] > 190
    restyle(page, ".columns", "width", "400px")
    assert not side_by_side(page, ".wide")

    page.run("$('.narrow p').textContent = 'x'.repeat(200)")
    assert page.rect(".narrow img")["width"] <= page.rect(".narrow")["width"]
