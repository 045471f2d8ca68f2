NATIVE = "CSS.supports('selector(:user-invalid)')"
BREAK = {":user-invalid": ":invalid"}
OTHER_PARTS = '<p id="outage" class="error">Uploads are down.</p><input id="query" aria-label="Search" required>'
STYLED_SELECT = "<style>select, ::picker(select) { appearance: base-select }</style>"
TERMS_AND_RESET = """<div class="field"><label><input type="checkbox" required> I agree</label>
<p class="error">Agree to the terms.</p></div><button type="reset">Reset</button>"""


def shown(page):
    return page.js("$$('.error').map(e => e.checkVisibility({visibilityProperty: true}))")


def check(page):
    assert shown(page) == [False, False, False]
    page.click("#email")
    page.click("[for=email]")
    assert shown(page) == [False, False, False], "a click on its own label marks the field"
    page.press("tab")
    page.wait(lambda: shown(page) == [True, False, False], "a field left blank is marked")
    assert not page.js("$('#email').matches(':user-invalid')")
    page.run("document.activeElement.blur(); $('form').reset()")
    assert not page.js("$('form').checkValidity()")
    page.wait(lambda: shown(page) == [False, False, False])
    button = page.rect("button")
    page.type("#email", "ada")
    assert shown(page) == [False, False, False]
    page.press("tab")
    page.wait(lambda: shown(page) == [True, False, False])
    red = page.style(".error", "color")
    assert page.style("[for=email]", "color") == red != page.style("[for=team]", "color")
    assert abs(page.rect("button")["top"] - button["top"]) < 4
    page.type("#email", "@b")
    page.wait(lambda: shown(page) == [False, True, False], "only the select that was left blank is marked")
    page.click("button")
    page.wait(lambda: shown(page) == [False, True, True])
    assert not page.js("$('fieldset').matches(':user-invalid')")
    page.run("$('form').style.visibility = 'hidden'")
    assert shown(page) == [False, False, False], "an error shows through a closed panel"
    page.run("$('form').style.visibility = ''")
    page.axe()
    page.run("document.documentElement.style.cssText = 'color-scheme: dark; background: #121212'")
    assert page.style(".error", "color") != red, "the light scheme's red is unreadable on a dark page"
    page.run("document.documentElement.style.cssText = ''")
    page.js("$('form').reset()")
    assert not page.js("$$(':user-invalid').length")
    page.wait(lambda: shown(page)[:2] == [False, False])
    page.js("$('form').requestSubmit()")
    page.wait(lambda: shown(page) == [True, True, True])

    page.run("document.body.insertAdjacentHTML('beforeend', args[0])", OTHER_PARTS)
    assert page.visible("#outage"), "the styles hid another error on the page"
    page.click("#query")
    page.click("#outage")
    assert page.style("#query", "border-top-color") != red

    page.goto()
    page.run("$('[for=email]').innerHTML = '<b>Email</b>'")
    page.click("#email")
    page.click("[for=email] b")
    assert not shown(page)[0], "a click on an element in its label marks the field"

    page.goto()
    page.run("$('form').insertAdjacentHTML('beforeend', args[0])", TERMS_AND_RESET)
    page.click("button")
    page.wait(lambda: shown(page) == [True] * 4)
    page.click("[type=reset]")
    page.wait(lambda: shown(page) == [False] * 4, "a reset clears the radio group's and the checkbox's errors")

    page.goto()
    if page.js("CSS.supports('appearance', 'base-select')"):
        page.run("$('head').insertAdjacentHTML('beforeend', args[0])", STYLED_SELECT)
        page.run("$('#team').focus()")
        page.press("space")
        page.wait(lambda: page.focused("option"))
        assert not shown(page)[1], "opening a styled select marks it"
        page.press("escape", "tab")
        page.wait(lambda: shown(page)[1], "a styled select left blank is marked")

    page.goto()
    page.run("$('form').onsubmit = (event) => { event.preventDefault(); event.target.reset(); }")
    page.run("$('#team').value = 'Sales'; $('[value=pro]').checked = true")
    page.type("#email", "a@b")
    page.press("enter")
    page.until("!$('#email').value")
    page.press("tab")
    page.frames()
    assert not shown(page)[0], "leaving the field that a reset emptied marks it"
    page.press("shift+tab", "tab")
    page.wait(lambda: shown(page)[0], "entering it again and leaving it blank marks it")

    page.run("$('[value=pro]').parentElement.insertAdjacentHTML('beforeend', '<input id=seats aria-label=Seats>')")
    page.click("[value=pro]")
    page.click("#seats")
    assert page.focused("#seats"), "a second field in a label can't be clicked"
