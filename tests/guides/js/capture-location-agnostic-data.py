NATIVE = "'Temporal' in window"
BREAK = {", timeZone: 'UTC'": ""}
CASES = {
    ("2027-01-31", "1"): ["February 28, 2027", "March 31, 2027", "April 30, 2027", "May 31, 2027"],
    ("2024-02-29", "12"): ["February 28, 2025", "February 28, 2026", "February 28, 2027", "February 29, 2028"],
}
SUBMIT = """const {first, months} = $('form').elements;
return args.map(values => {
  [first.value, months.value] = values; $('button').click(); return $$('li').map(item => item.textContent) })"""
REFUSED = {
    "Temporal.PlainDate.from({year: 2027, month: 4, day: 31}, {overflow: 'reject'})": "RangeError",
    "Temporal.PlainDate.from(new Date().toISOString())": "RangeError",
    "Temporal.PlainYearMonth.from('2027-03').toLocaleString('en')": "RangeError",
    "Temporal.PlainMonthDay.from('12-25').toLocaleString('en')": "RangeError",
    "structuredClone(Temporal.PlainDate.from('2027-03-09'))": "DataCloneError",
}


def check(page):
    if page.engine == "chromium":
        page.cdp("Emulation.setTimezoneOverride", timezoneId="Pacific/Honolulu")
    assert page.run(SUBMIT, *CASES) == list(CASES.values())
    if page.native:
        for code, error in REFUSED.items():
            assert page.run(f"try {{ {code} }} catch (error) {{ return error.name }}") == error, code
        page.run("delete window.Temporal")
        assert page.run(SUBMIT, *CASES) == list(CASES.values())
