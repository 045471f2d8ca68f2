from eval.browser.styles import restyle

NATIVE = "CSS.supports('grid-template-rows', 'subgrid')"
BREAK = {"grid-template-rows: subgrid;": ""}


def check(page):
    for part in ("p", "a"):
        first, second = page.rect(f"article:first-child {part}"), page.rect(f"article:last-child {part}")
        assert first["top"] == second["top"] and first["right"] < second["left"]
    assert page.rect("aside")["left"] > page.rect("main")["right"]

    page.run("$('.plans').insertAdjacentHTML('afterbegin', '<h1>Plans</h1>');")
    assert page.rect("h1")["bottom"] < page.rect("article")["top"] == page.rect("article:last-child")["top"]

    restyle(page, "aside", "height", "1500px")
    assert page.rect("article")["height"] < 500, "a tall sidebar leaves the cards alone"

    page.run("$('aside').textContent = $('article p').textContent = 'x'.repeat(200);")
    restyle(page, "body", "width", "200px")
    assert page.rect("aside")["top"] > page.rect("main")["bottom"]
    assert page.js("document.body.scrollWidth") == 200

    page.run("$('article').hidden = true")
    assert not page.visible("article")

    page.goto()
    page.run(
        "$('article p').outerHTML = `<div><pre tabindex=0 style='overflow: auto'>${'code '.repeat(60)}</pre></div>`"
    )
    assert page.rect("pre")["right"] < page.rect("article")["right"], "a scroller inside a wrapper stays in its card"

    page.goto()
    page.run("document.body.style.cssText = 'display: grid; width: 300px'; $('aside').textContent = 'x'.repeat(200)")
    assert page.rect(".page")["width"] == 300, "a long word in the sidebar widens a parent's grid track"
    page.run("$('aside').innerHTML = `<table><td>${'Shared projects '.repeat(9)}<td><span>$1,200.00</span></table>`")
    assert page.js("$('aside span').getClientRects().length") == 1, "a sidebar's table splits a price"

    page.goto()
    page.run("$('.plans').insertAdjacentHTML('afterbegin', `<p>${'x'.repeat(200)}</p>`)")
    restyle(page, "body", "width", "320px")
    assert page.js("document.body.scrollWidth") == 320, "a long word above the cards widens the page"

    page.goto()
    page.run("""const image = new Image(800, 400);
        image.alt = ''; image.src = document.createElement('canvas').toDataURL();
        await image.decode(); $('h2').outerHTML = '<div></div>'; $('article div').append(image)""")
    assert page.rect("img")["right"] < page.rect("article")["right"], "a wide image covers the next card"
    assert page.rect(".plans")["bottom"] - page.rect("article")["bottom"] < 1
