NATIVE = "'checkVisibility' in Element.prototype"
BREAK = {"gap + 3 * Math.max(drift + 1, 0)": "gap", "(inLine ?? best)": "best"}


def after(page, *keys):
    page.press(*keys)
    return page.js("document.activeElement.textContent")


def check(page):
    assert after(page, "tab", "arrow_right", "arrow_right") == "Sport"
    assert after(page, "arrow_down") == "Kids"
    assert after(page, "arrow_down") == "Nature"
    assert after(page, "arrow_up", "arrow_right") == "Music"
    assert after(page, "arrow_up") == "News"
    page.js("$('.tiles').style.width = '18rem'")
    assert after(page, "arrow_down", "arrow_right", "arrow_down") == "Kids"
    page.js("$$('button')[2].disabled = true")
    assert after(page, "arrow_up") == "Sport"
    page.js("document.dir = 'rtl'")
    assert after(page, "arrow_down", "arrow_left") == "Kids"
    page.run("document.dir = 'ltr'; $('.tiles').style.cssText = 'gap: 0'; $$('button')[1].focus()")
    assert after(page, "arrow_down") == "Kids", "the tile below beats one that touches at a corner"

    page.run("$('.tiles').style.inlineSize = '220px'")
    widths = page.js("$$('.tiles button:not(.wide)').map(tile => tile.offsetWidth).filter(Boolean)")
    assert max(widths) - min(widths) <= 1, "the wide tile forces no squashed column in a sidebar"

    page.run("$('button').focus(); $('button').onkeydown = event => event.preventDefault()")
    assert after(page, "arrow_down") == "News", "a menu button keeps the key that it handled"

    page.goto()
    page.run(
        "$('.wide').className = ''; $('.tiles').style.alignItems = 'start'; $$('button')[1].style.height = '11rem'"
    )
    page.run("$$('button')[3].focus()")
    assert after(page, "arrow_up") == "News", "the tile above beats a taller one beside it"

    page.goto()
    page.run("""$('.tiles').style.cssText = 'display: flex; flex-wrap: wrap; gap: 0; width: 300px';
        [100, 200, 120, 180, 140, 160].forEach((width, index) => $$('button')[index].style.width = `${width}px`);
        $$('button')[1].focus();""")
    assert after(page, "arrow_down") == "Music", "Down takes the tile that overlaps most"
    assert after(page, "arrow_down", "arrow_up") == "Music", "and so does Up"

    page.run("document.activeElement.style.cssText = 'background: navy; color: white'")
    ring = page.style(":focus-visible", "outline-color")
    assert ring != "rgb(255, 255, 255)", "a tile with white text has a white ring on a white page"
