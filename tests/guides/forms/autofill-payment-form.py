NATIVE = "'inputMode' in HTMLElement.prototype"
BREAK = {'autocomplete="cc-number"': 'autocomplete="card"'}


def accepts(page, name, text):
    field = f"[name=card-{name}]"
    page.find(field).clear()
    page.type(field, text)
    return page.js("$(args[0]).validity.valid", field)


def check(page):
    # The property is empty for a token that the browser doesn't recognise.
    *tokens, code = page.js("$$('label input').map(f => f.autocomplete)")
    assert tokens == ["cc-number", "cc-name", "cc-exp"]
    assert code == "cc-csc" or page.engine == "firefox"  # which doesn't report this token
    assert not accepts(page, "number", "4242424242424241")
    # As a paste from the menu does, this changes the value with no key event.
    page.run("$('input').select(); document.execCommand('insertText', false, '4000 0566 5566 5556')")
    assert page.js("$('input').validity.valid")
    assert accepts(page, "number", "3782-822463-10005")
    assert accepts(page, "number", "4242 4242 4242 4242")
    assert not accepts(page, "expiry", "13/30")
    for expiry in ("0130", "01/30", "01/2030"):
        assert accepts(page, "expiry", expiry)
    assert not accepts(page, "code", "12")
    assert accepts(page, "code", "0123")
    assert accepts(page, "name", "Zoë")
    assert page.js("$('form').checkValidity()")
    assert page.js("new FormData($('form')).get('idempotency-key')")

    page.run("$('input').value = '4242424242424241'; dispatchEvent(new Event('pageshow'))")
    assert page.js("$('input').validity.customError"), "a restored number isn't checked"

    page.run("$('button').insertAdjacentHTML('beforebegin', '<label><input id=save type=checkbox> Save card</label>')")
    assert page.rect("#save")["width"] < 30
    page.run("$('form').style.width = '180px'; $('#save').parentElement.hidden = true")
    assert page.rect("input")["width"] <= 180 and not page.visible("#save")

    page.goto()
    page.run("$('input').value = '4242424242424241'; await import('/example.js?late')")
    assert page.js("$('input').validity.customError"), "a late script misses pageshow"

    page.run("document.dir = 'rtl'")
    for field in ("[name=card-number]", "[name=card-expiry]"):
        assert page.style(field, "direction") == "ltr", "groups of digits show in reverse order"

    page.run("$('form').reset()")
    page.until("!$('input').validity.customError")
