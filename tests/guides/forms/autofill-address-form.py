NATIVE = "'autocomplete' in HTMLTextAreaElement.prototype"
BREAK = {"shipping postal-code": "shipping zip"}


def check(page):
    # The property is empty for a token list that the browser doesn't recognise.
    fields = ["name", "country", "street-address", "address-level2", "address-level1", "postal-code", "tel"]
    assert page.js("$$('[name][autocomplete]').map(f => f.autocomplete)") == [f"shipping {field}" for field in fields]
    page.type("[name=name]", "Zoë O'Neill")
    page.press("tab", "arrow_down")
    page.type("[name=street]", "1 Queen's Road")
    page.type("[name=city]", "Central")
    assert page.js("$('select').value === 'HK' && $('form').checkValidity()")
    page.click("[name=name]")
    page.press("tab", "arrow_down", "tab")
    page.until("$('#postcode-label').textContent === 'Postcode'")
    page.click("button")
    page.until("document.activeElement.name === 'postcode'")
    page.type("[name=postcode]", "SW1A 1AA")
    assert page.js("$('form').checkValidity() && $('[name=city]').value === 'Central'")
    page.run("$('form').reset()")
    page.until("!$('[name=postcode]').required && $('#postcode-label').textContent === 'Postal code, if any'")
    page.run("$('[name=region]').closest('label').hidden = true")
    assert not page.visible("[name=region]")
    page.run("$('select').add(new Option('South Georgia and the South Sandwich Islands'))")
    page.run("$('form').style.width = '300px'")
    assert page.js("$('form').scrollWidth") == 300
    page.run("$('button').insertAdjacentHTML('beforebegin', '<label><input type=checkbox> Same for billing</label>')")
    assert page.rect("[type=checkbox]")["width"] < 40, "a checkbox stays beside its text"

    page.run("document.documentElement.style.fontSize = '200%'")
    assert page.js("$('form').scrollWidth") == 300

    page.goto()
    page.run("""
      document.body.insertAdjacentHTML('afterbegin', '<p class="address">Saved: 1 High Street</p>');
      $('select').value = 'GB';
      await import('/example.js?after-a-saved-address');
    """)
    assert page.js("$('[name=postcode]').required")
