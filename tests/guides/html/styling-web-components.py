NATIVE = "CSS.supports('selector(:state(saved))')"
BREAK = {' part="button"': ""}


def check(page):
    page.run("window.button = $('save-card').shadowRoot.querySelector('button');")
    assert page.js("getComputedStyle(button).backgroundColor") == "rgb(0, 90, 60)"
    assert page.js("getComputedStyle(button).borderTopLeftRadius") == "16px"
    assert page.style("h2", "margin-top") == "0px"
    box = page.js("button.getBoundingClientRect().toJSON()")
    assert box["left"] > page.rect("h2")["right"]
    page.click_at(int(box["left"]) + 20, int(box["top"]) + 15)
    page.until("getComputedStyle($('save-card')).backgroundColor === 'rgb(240, 255, 240)'")
    assert page.js("button").accessible_name.strip() == "Save"
    height = page.js("button.offsetHeight")  # with the tick, whose font may be taller
    page.run("$('h2').insertAdjacentHTML('afterend', '<p>Sharp and sweet</p>'); document.body.style.color = 'white'")
    assert page.rect("p")["top"] >= page.rect("h2")["bottom"]
    assert page.js("button.offsetHeight") == height, "the button grows with the content"
    assert page.style("p", "color") == "rgb(0, 0, 0)", "a dark page's text is lost on the tint"
    assert page.style("p", "color-scheme") == "light", "a dark page's links are lost on the tint"
    page.run("$('save-card').style.width = '300px';")
    assert page.js("button.getBoundingClientRect().top") > page.rect("h2")["bottom"]
    page.axe()
    page.run("$('p').style.overflow = 'auto'; $('p').textContent = 'x'.repeat(200)")
    assert page.js("$('save-card').scrollWidth") == 300, "wide content stretches the grid"
    page.run("$('save-card').hidden = true;")
    assert not page.visible("h2")

    page.run("""
      const source = (await (await fetch('/example.js')).text())
        .replace('save-card', 'share-card').replace('</slot>', '</slot><button>Share</button>');
      await import(URL.createObjectURL(new Blob([source], {type: 'text/javascript'})));
      window.save = document.createElement('share-card').shadowRoot.querySelector('[aria-pressed]');
      save.click();
    """)
    assert page.js("save.ariaPressed") == "true", "an added button took the listener"
