NATIVE = "'Temporal' in window"
BREAK = {"{ disambiguation }": "{}"}
CASES = {
    ("2027-03-13T09:00", "America/New_York"): ["2027-03-13T14:00Z"],
    ("2027-03-14T02:30", "America/New_York"): [],
    ("2027-03-14T03:00", "America/New_York"): ["2027-03-14T07:00Z"],
    ("2027-11-07T01:30", "America/New_York"): ["2027-11-07T05:30Z", "2027-11-07T06:30Z"],
    ("2027-03-28T02:00", "Europe/Berlin"): [],
    ("2027-07-01T00:15", "Europe/Berlin"): ["2027-06-30T22:15Z"],
    ("2027-04-04T01:45", "Australia/Lord_Howe"): ["2027-04-03T14:45Z", "2027-04-03T15:15Z"],
    ("2027-01-01T12:00", "Europe/London"): ["2027-01-01T12:00Z"],
}
SUBMIT = """const {start, zone, result} = $('form').elements;
[start.value, zone.value] = args[0];
$('button').click();
return [result.value, args[1].map(utc => new Date(utc).toLocaleString('en', {dateStyle: 'full', timeStyle: 'long'}))]"""


def converts(page):
    for values, instants in CASES.items():
        shown, times = page.run(SUBMIT, values, instants)
        expected = ["Clocks skip that time. Choose another.", "{}", "That time happens twice: {} and {}."][len(times)]
        assert shown == expected.format(*times), (values, shown)


def check(page):
    assert page.js("$('select').value === Intl.DateTimeFormat().resolvedOptions().timeZone")
    converts(page)
    # Neither parser reads the five-digit year that the field would otherwise allow.
    assert not page.run("$('input').value = '20271-03-13T09:00'; return $('input').validity.valid")
    if page.native:
        assert page.run("""const stale = '2027-07-01T09:00-05:00[America/New_York]', {ZonedDateTime} = Temporal;
            const thrown = action => { try { action() } catch (error) { return error.name } };
            const kept = ZonedDateTime.from(stale, {offset: 'prefer'});
            return [thrown(() => ZonedDateTime.from(stale)), kept.hour, ZonedDateTime.from(stale, {offset: 'use'}).hour,
              thrown(() => new Intl.DateTimeFormat().format(kept)), kept.add({weeks: 26}).hour]""") == [
            "RangeError",
            9,
            10,
            "TypeError",
            9,
        ]
        page.run("delete window.Temporal")
        converts(page)

    page.run("$('input').value = '2027-03-09T09:00'; $('select').value = 'Asia/Tokyo'")
    page.run("addEventListener('unload', () => {})")  # keeps the page out of the back/forward cache
    page.goto("/?next")
    page.driver.back()
    page.until("!location.search && $('select').value")
    assert page.js("!$('input').value || $('select').value === 'Asia/Tokyo'"), "the time came back in another zone"
