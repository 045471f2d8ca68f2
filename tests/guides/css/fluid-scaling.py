from eval.browser.styles import restyle

NATIVE = "CSS.supports('width', '1cqi')"
BREAK = {"container-type: inline-size;": ""}
ADDITIONS = '<img src="badge.svg" alt="" width="200"><input aria-label="Code" size="90" style="max-width: 100%">'


def title_size(page, width):
    restyle(page, ".slot", "width", f"{width}px")
    return round(float(page.style("h2", "font-size").removesuffix("px")), 1)


def check(page):
    assert [title_size(page, width) for width in (200, 320, 960, 1400, 640)] == [20, 20, 40, 40, 30]
    assert page.rect("img")["width"] == 64
    assert abs(page.rect("img")["left"] - page.rect(".offer")["left"] - 1 - 19.2) < 0.5
    restyle(page, "html", "font-size", "20px")
    assert title_size(page, 640) == 32.5

    page.run("$('h2').textContent = 'Accommodation recommendations'")
    restyle(page, ".slot", "width", "200px")
    assert page.rect("h2")["right"] < page.rect(".offer")["right"]

    restyle(page, ".slot", "width", "500px")
    page.run("$('h2').insertAdjacentHTML('afterend', `<p>${'Sleep all the way there. '.repeat(10)}</p>`)")
    assert page.rect("h2")["width"] > 300, "a paragraph doesn't squeeze the title"

    page.run("$('h2').insertAdjacentHTML('afterend', args[0])", ADDITIONS)
    assert page.rect(".offer-text img")["width"] == 200, "a photo is sized as the icon"
    assert page.rect("input")["right"] < page.rect(".offer")["right"]
    page.run("$('.slot').style = 'padding: 1rem'")
    assert page.rect(".slot")["width"] == page.rect("body")["width"]
