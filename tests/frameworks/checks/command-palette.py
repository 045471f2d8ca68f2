ACTIVE = "document.getElementById(args[0].getAttribute('aria-activedescendant'))?.textContent === args[1]"
CYRILLIC_CHORD = """document.body.dispatchEvent(
  new KeyboardEvent('keydown', {key: 'л', code: 'KeyK', ctrlKey: true, bubbles: true, cancelable: true}))"""


def check(page, ui):
    def open_palette():
        ui.click("button", "Commands")
        ui.focused("combobox", "Find a command")
        ui.shows("Commands found: 3")
        return ui.find("combobox")

    field = open_palette()
    ui.click("status")
    ui.focused("combobox", "Find a command")
    ui.has(ui.find("listbox"), "tabindex", "-1")  # or a list that scrolls is a Tab stop
    page.press("arrow_up")
    page.until(ACTIVE, field, "Insert résumé heading")
    field.send_keys("resumex")
    ui.shows("Commands found: 0")
    page.press("enter", "backspace")
    page.until(ACTIVE, field, "Insert résumé heading")
    page.press("enter")
    ui.gone("dialog")
    page.until("args[0].value === '# Résumé'", ui.find("textbox", "Note"))

    open_palette()
    ui.click("option", "Edit note")
    ui.focused("textbox", "Note")

    page.press("control+k")
    page.until("$$('dialog:modal').length === 1")
    page.press("escape")
    ui.focused("textbox", "Note")

    page.run("window.another = document.body.appendChild(document.createElement('dialog')); another.showModal();")
    page.run(CYRILLIC_CHORD)
    assert page.js("$$('dialog:modal').length") == 1, "it opened over another modal"
    page.run("another.close(); another.remove();")
    page.run(CYRILLIC_CHORD)
    page.until("$$('dialog:modal').length === 1")
    page.press("escape")
    page.until("!$('dialog:modal')")
