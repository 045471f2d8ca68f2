NATIVE = "'inputMode' in HTMLElement.prototype"
BREAK = {"Number(digits + cents.padEnd(2, '0'))": "parseFloat(text) * 100"}
CASES = {
    "en": {"19.99": 1999, "19,99": 1999, "1,234": 123400, ".5": 50, " 7. ": 700, "0": 0, "\uff11\uff12": 1200},
    "de": {"1.234,5": 123450, "1.234": 123400, "1,234": None, "1.234.56": None},
    "de-CH": {"1'234.50": 123450, "1\u2019234.50": 123450},
    "fr": {"1 234,56": 123456},
    "es": {"1.234": 123400},
    "en-IN": {"1,23,456.70": 12345670},
}
REFUSED = ["", ".", "12abc", "1e3", "-5", "1.234", "1,23,4.00", "1,234,56", "0,500", "9" * 13]
PARSE = """
const {parseCents} = await import(location.origin + '/money.js');
return args[0].map(text => parseCents(text, args[1]));
"""
# Every formatted amount must parse back to itself.
ROUND_TRIP = """
const {parseCents} = await import(location.origin + '/money.js');
const format = new Intl.NumberFormat(args[0], {minimumFractionDigits: 2});
const amounts = Array.from({length: 100}, (_, n) => n ** 7 + n);
return amounts.filter(cents => parseCents(format.format(cents / 100), args[0]) !== cents);
"""


def check(page):
    page.type("[name=price]", "1234,5")
    assert page.js("$('[name=price]').value") == "1234,5"
    page.press("tab", "arrow_up")
    assert page.js("[...new FormData($('form')).values()]") == ["1,234.50", "123450", "2"]
    page.type("[name=price]", "x")
    assert page.js("$('[name=price]').validationMessage") == "Enter an amount like 1,234.50."
    assert page.js("$('[name=cents]').value") == ""
    page.js("$('[name=price]').required = false")
    page.press("control+a", "backspace")
    assert page.js("$('form').checkValidity()"), "an optional amount can't be left empty"
    page.run("$('[name=price]').defaultValue = '5.00'; $('form').reset()")
    page.until("$('[name=cents]').value === '500'")
    page.run("dispatchEvent(new Event('pageshow')); $('[name=price]').value = ''")
    page.until("$('[name=cents]').value === ''")
    page.run("$('[name=price]').value = '5.00'")
    assert page.run(PARSE, REFUSED, "en") == [None] * len(REFUSED)
    for locale, cases in CASES.items():
        assert page.run(PARSE, list(cases), locale) == list(cases.values()), locale
        assert page.run(ROUND_TRIP, locale) == [], locale
    # An empty `lang` is not a locale, and must not stop the script.
    page.run("$('[name=cents]').value = ''")
    page.run("document.documentElement.removeAttribute('lang'); await import(location.origin + '/example.js?again');")
    page.run("document.documentElement.lang = 'en';")
    assert page.js("$('[name=cents]').value") == "500", "a form set up after load sends no amount"
    # Austria groups numbers with spaces, but money with dots.
    amounts = ["1.234,50", "1,234", "1.23,50", "0.234,50", "1.234.50"]
    assert page.run(PARSE, amounts, "de-AT") == [123450, None, None, None, None]
