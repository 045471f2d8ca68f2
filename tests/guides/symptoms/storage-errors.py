NATIVE = "true"
BREAK = {"isValid(value) ? value : fallback": "value ?? fallback"}
CHOOSE = "$('select').value = '50'; $('select').dispatchEvent(new Event('change', {bubbles: true}))"


def check(page):
    for stored, shown in (("{broken", "10"), ('{"old": 1}', "10"), ('"50"', "50")):
        page.run("localStorage.rows = args[0]", stored)
        page.goto()
        page.until("$('select').value === args[0]", shown)
    page.run("$('.page-size').insertAdjacentHTML('beforeend', '<label><input type=checkbox> Compact</label>')")
    page.click("[type=checkbox]")
    assert page.js("localStorage.rows") == '"50"'
    page.run("$('select').add(new Option('All'))")
    page.run(CHOOSE.replace("50", "All"))
    page.run("$('select').value = '10'; dispatchEvent(new Event('pageshow'))")  # as on going back
    assert page.js("$('select').value") == "All"
    page.run("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})")
    page.run(CHOOSE)
    assert "couldn't be saved" in page.text("[role=status]")

    page.goto()
    page.run("const form = document.createElement('form'); form.append($('.page-size')); document.body.append(form)")
    page.run(CHOOSE)
    page.run("$('form').reset()")
    page.until("localStorage.rows === args[0]", '"10"')
