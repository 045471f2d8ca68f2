NATIVE = "'Temporal' in window"
BREAK = {".withCalendar(calendar)": ""}
CASES = {
    ("2024-02-20", "hebrew"): ("11 Adar I 5784", "March 11, 2024"),
    ("2024-03-11", "islamic-umalqura"): ("Ramadan 1, 1445", "April 10, 2024"),
    ("2025-03-20", "persian"): ("Esfand 30, 1403", "March 21, 2025"),
    ("2027-01-31", "gregory"): ("January 31, 2027", "February 1, 2027"),
}
ADAR_11_5784 = ("11 באדר א׳ 5784.", "י״א באדר א׳ תשפ״ד.")  # in digits or in Hebrew numerals
SUBMIT = """const {date, calendar, result} = $('form').elements;
return args.map(values => { [date.value, calendar.value] = values; $('button').click(); return result.value })"""


def converts(page):
    for shown, (day, next_month) in zip(page.run(SUBMIT, *CASES), CASES.values(), strict=True):
        assert shown.startswith(day) and shown.endswith(f"starts on {next_month}."), shown


def check(page):
    converts(page)
    page.run("document.documentElement.lang = 'he'")
    [in_hebrew] = page.run(SUBMIT, ("2024-02-20", "hebrew"))
    assert in_hebrew.startswith(ADAR_11_5784), in_hebrew
    page.run("document.documentElement.lang = 'en'")
    assert page.js("['fa', 'th'].map(l => new Intl.DateTimeFormat(l).resolvedOptions().calendar)") == [
        "persian",
        "buddhist",
    ]
    if page.native:
        page.run("window.nisan = year => Temporal.PlainDate.from({calendar: 'hebrew', year, monthCode: 'M07', day: 1})")
        assert page.js("[nisan(5784).month, nisan(5785).month]") == [8, 7]
        for mixed in ("nisan(5784).until('2025-01-01')", "nisan(5784).toLocaleString('en')"):
            assert page.run(f"try {{ {mixed} }} catch (error) {{ return error.name }}") == "RangeError"
        page.run("delete window.Temporal")
        converts(page)
