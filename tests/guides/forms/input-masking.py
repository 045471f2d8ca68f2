NATIVE = "'inputType' in InputEvent.prototype"
BREAK = {"input.setSelectionRange(caret, caret)": "void 0"}


def state(page):
    value, caret = page.js("[$('#iban').value, $('#iban').selectionStart]")
    return f"{value[:caret]}|{value[caret:]}"


def check(page):
    page.run("document.dir = 'rtl'")
    assert page.style("#iban", "direction") == "ltr"
    page.type("#iban", "gb33-bukb2")
    assert state(page) == "GB33 BUKB 2|"
    page.press("backspace")
    assert state(page) == "GB33 BUKB|"
    page.press("home", "arrow_right", "x")
    assert state(page) == "GX|B3 3BUK B"
    page.press("backspace", *["arrow_right"] * 4)
    assert state(page) == "GB33 |BUKB"
    page.press("backspace")
    assert state(page) == "GB33| BUKB"
    page.press("delete", "delete")
    assert state(page) == "GB33 |UKB"
    page.press("b", "end", "20201555555555")
    assert state(page) == "GB33 BUKB 2020 1555 5555 55|"
    assert page.js("$('#iban').validity.valid")
    page.press("1" * 13)
    assert page.js("$('#iban').validity.patternMismatch")
    page.run("$('form').style.width = '160px'")
    assert page.rect("#iban")["width"] <= 160
    if page.engine == "chromium":
        composes_without_the_flag(page)


def composes_without_the_flag(page):
    page.run("delete InputEvent.prototype.isComposing; $('#iban').value = ''")
    for text in ("g", "gb", "gb3", "gb33", "gb33b"):
        page.cdp("Input.imeSetComposition", text=text, selectionStart=len(text), selectionEnd=len(text))
    page.cdp("Input.insertText", text="gb33b")
    assert state(page) == "GB33 B|"
