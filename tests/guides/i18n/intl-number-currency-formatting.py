NATIVE = "'formatRange' in Intl.NumberFormat.prototype"
BREAK = {"`${minorUnits}e-${exponent}`": "minorUnits / 10 ** exponent"}
TABLE = [
    (1234, {"notation": "compact"}, "1.2K"),
    (0.25, {"style": "percent"}, "25%"),
    (12, {"style": "unit", "unit": "megabyte"}, "12 MB"),
    (3, {"signDisplay": "exceptZero"}, "+3"),
    (5, {"style": "currency", "currency": "USD", "trailingZeroDisplay": "stripIfInteger"}, "$5"),
    (-5, {"style": "currency", "currency": "USD", "currencySign": "accounting"}, "($5.00)"),
]


def amounts(page, locale):
    page.run("$('select').value = args[0]; $('select').dispatchEvent(new Event('change'))", locale)
    return [" ".join(text.split()) for text in page.js("$$('data').map(amount => amount.textContent)")]


def check(page):
    assert amounts(page, "en-US") == ["€1,234.50", "¥5,000", "-KWD 1.250", "₹12,345,678.00"]
    assert amounts(page, "de-DE")[:3] == ["1.234,50 €", "5.000 ¥", "-1,250 KWD"]
    assert amounts(page, "en-IN")[3] == "₹1,23,45,678.00"
    huge = page.js("(await import('/example.js')).money('1234567890123456789', 2, 'USD', 'en-US')")
    assert huge == "$12,345,678,901,234,567.89"
    assert page.js("(await import('/example.js')).money(12350, 2, 'HUF', 'en-US')").endswith("123.50")
    shown = page.js("args.map(([n, options]) => new Intl.NumberFormat('en-US', options).format(n))", *TABLE)
    assert shown == [text for *_, text in TABLE]
    page.run("$('ul').insertAdjacentHTML('beforebegin', '<data value=81>Order 81</data>')")
    assert amounts(page, "de-DE")[:2] == ["Order 81", "1.234,50 €"]
    page.run("$('select').value = 'en-US'; dispatchEvent(new Event('pageshow'))")
    page.until("$('[data-currency]').textContent === '€1,234.50'")
    page.run("document.dir = 'rtl'")
    assert page.style("[data-currency]", "direction") == "ltr"

    page.run("const form = document.createElement('form'); $('label').before(form); form.append($('label'))")
    amounts(page, "de-DE")
    page.run("$('form').reset()")
    page.until("$('[data-currency]').textContent === '€1,234.50'")
