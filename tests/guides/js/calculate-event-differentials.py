NATIVE = "'Temporal' in window"
BREAK = {"largestUnit: 'year'": "largestUnit: 'day'"}
CASES = {
    ("2026-01-15", "2027-03-20"): "1 year, 2 months, 5 days",
    ("2027-01-31", "2027-02-28"): "28 days",
    ("2027-01-31", "2027-03-01"): "1 month, 1 day",
    ("2024-02-29", "2025-02-28"): "11 months, 30 days",
    ("2027-03-14", "2027-03-14"): "0 days",
    ("2027-03-15", "2027-03-14"): "The end is before the start.",
}
SUBMIT = """const {from, to, result} = $('form').elements;
return args.map(dates => { [from.value, to.value] = dates; $('button').click(); return result.value })"""
DISAGREEMENTS = """const {betweenInUTC} = await import('/example.js'), wrong = [];
for (let i = 0; i < 70; i++) for (let gap = 0; gap < 800; gap += 29) {
  const from = Temporal.PlainDate.from('2024-01-25').add({days: i}), to = from.add({days: gap});
  const found = Temporal.Duration.from(betweenInUTC(`${from}`, `${to}`));
  if (`${found}` !== `${from.until(to, {largestUnit: 'year'})}`) wrong.push(`${from} ${to}`);
}
return wrong"""


def check(page):
    assert page.run(SUBMIT, *CASES) == list(CASES.values())
    if page.native:
        assert page.run(DISAGREEMENTS) == []
        assert page.run("""const a = Temporal.ZonedDateTime.from('2027-03-13T12:00[America/New_York]');
            const b = a.add({days: 1});
            return [a.until(b), a.toInstant().until(b.toInstant())].map(String)""") == ["PT23H", "PT82800S"]
    page.run("delete window.Temporal; delete Intl.DurationFormat")
    assert page.run(SUBMIT, *CASES) == list(CASES.values())
