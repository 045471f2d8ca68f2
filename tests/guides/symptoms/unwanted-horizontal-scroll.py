NATIVE = "CSS.supports('overflow-x', 'clip')"
BREAK = {".story-banner { overflow-x: clip; }": ""}


def check(page):
    assert page.js("document.documentElement.scrollWidth === document.documentElement.clientWidth")
    assert abs(page.rect(".story-banner")["width"] - page.rect(".story")["width"]) < 1
    assert page.rect(".story p")["width"] <= 640

    page.run("$('.story').style.padding = '1rem'; for (const part of $$('.story > *')) part.append('x'.repeat(400));")
    assert page.js("document.documentElement.scrollWidth === document.documentElement.clientWidth")

    page.run("$('.story p').after(document.createElement('hr'))")
    assert page.rect(".story hr")["width"] == page.rect(".story p")["width"], "a rule shrinks to a dot"

    page.run("document.body.style.display = 'grid'")
    assert page.js("document.documentElement.scrollWidth === document.documentElement.clientWidth"), "in a grid parent"

    page.run("$('.story').hidden = true")
    assert not page.visible(".story")

    page.run("$('.story').hidden = false; $('.story-banner').textContent = 'Sale'")
    height = page.rect(".story-banner")["height"]
    page.run("document.body.style.gridAutoRows = '2000px'")
    assert page.rect(".story-banner")["height"] == height, "a tall parent stretches the banner"
