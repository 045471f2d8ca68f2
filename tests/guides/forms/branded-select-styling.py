NATIVE = "CSS.supports('appearance', 'base-select')"
BREAK = {".swatches, .swatches::picker(select) { appearance": ".swatches { appearance"}


def check(page):
    assert page.js("$$('option').map(o => o.text)") == ["Sea (cool)", "Sand (warm)", "Moss (calm)", "Ink (dark)"]
    page.press("tab")
    assert page.focused("select")
    if not page.native:
        page.press("arrow_down")
        page.until("$('select').value === 'sand'")
        check_default_button(page)
        return
    assert not page.visible("option")
    page.run("""
        window.fades = [];
        $('select').addEventListener('focusin', () =>
          fades.push(getComputedStyle($('select'), '::picker(select)').opacity));
    """)
    page.press("space")
    page.wait(lambda: page.focused("option"), "focus enters the picker")
    page.until("getComputedStyle($('select'), '::picker(select)').opacity === '1'")
    assert float(page.js("fades[0]")) < 1
    sea, sand, moss = (page.rect(f"[value={name}]") for name in ("sea", "sand", "moss"))
    assert sea["top"] == sand["top"] < moss["top"]
    assert sand["left"] >= sea["right"]
    page.axe()
    page.press("arrow_down")
    assert page.js("$('select').value") == "sea"
    page.press("enter")
    page.until("$('select').value === 'sand' && !$('option').checkVisibility()")
    assert page.visible("selectedcontent img[src='sand.png']")
    assert not page.visible("selectedcontent small")

    page.run("$('[value=moss]').before(document.createElement('hr'))")
    page.press("space")
    page.wait(lambda: page.visible("hr"))
    assert page.rect("hr")["width"] > page.rect("[value=sea]")["width"]
    page.run("$('[value=ink]').append('A long name. '.repeat(20))")
    assert page.js("$('[value=ink]').scrollWidth <= $('[value=ink]').clientWidth")
    page.press("escape")
    page.run("document.body.insertAdjacentHTML('beforeend', '<select id=other aria-label=Size><option>S</select>')")
    assert page.style("#other", "appearance") != "base-select"

    page.run("$('[value=moss]').append('x'.repeat(300)); $('select').value = 'moss'")
    assert page.js("document.documentElement.scrollWidth <= innerWidth"), "a long choice widens the page"
    page.click("select")
    page.wait(lambda: page.visible("[value=moss]"))
    assert page.js("$('[value=moss]').scrollWidth <= $('[value=moss]').clientWidth")
    page.press("escape")

    if page.native:
        page.goto()
        page.run("$('[value=sand] small').before('and other long words '.repeat(8))")
        page.click("select")
        page.wait(lambda: page.visible("[value=sand]"))
        assert page.rect("[value=sand] img")["width"] == 24, "a long label squashes its image"
        assert page.rect("[value=sand] small")["height"] < 24, "a long label breaks its detail into letters"
        page.press("escape")


def check_default_button(page):
    page.run("""
        const form = document.body.appendChild(document.createElement('form'));
        form.innerHTML = '<input aria-label=Title><button id=save>Save</button>';
        form.prepend($('select'));
        form.onsubmit = (event) => { event.preventDefault(); window.sentBy = [event.submitter.id]; };
    """)
    page.type("form input", "a")
    page.press("enter")
    assert page.until("window.sentBy") == ["save"], "Enter submits with the select's button"
