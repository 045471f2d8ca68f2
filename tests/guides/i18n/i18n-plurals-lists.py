NATIVE = "'PluralRules' in Intl && 'ListFormat' in Intl"
BREAK = {"new Intl.PluralRules(locale).select(n)": "n === 1 ? 'one' : 'other'"}
COUNTS = {
    "en": {0: "No files", 1: "1 file", 1.5: "1.5 files", 1200: "1,200 files"},
    "pl": {
        0: "Brak plików",
        1: "1 plik",
        2: "2 pliki",
        5: "5 plików",
        12: "12 plików",
        22: "22 pliki",
        1.5: "1,5 pliku",
    },
}
PEOPLE = {"en": "adam, Łukasz, Maja, and Zofia", "pl": "adam, Łukasz, Maja i Zofia"}
ENTER = """$('select').value = args[0];
return args[1].map(n => {
  $('input').value = n; $('input').dispatchEvent(new Event('input', {bubbles: true}));
  return $('#count').textContent })"""
CATEGORIES = [
    ("lv", {}, 10, "zero"),
    ("fr", {}, 0, "one"),
    ("ru", {}, 21, "one"),
    ("en", {"minimumFractionDigits": 1}, 1, "other"),
    ("en", {"type": "ordinal"}, 11, "other"),
    ("en", {"type": "ordinal"}, 23, "few"),
]


def check(page):
    for locale, counts in COUNTS.items():
        assert page.run(ENTER, locale, list(counts)) == list(counts.values())
        assert page.text("#people") == PEOPLE[locale] and page.js("$('#count').lang") == locale
    assert page.js("$$('#people bdi').length") == 4
    chosen = page.js("args.map(([locale, options, n]) => new Intl.PluralRules(locale, options).select(n))", *CATEGORIES)
    assert chosen == [category for *_, category in CATEGORIES]

    page.run("$('select').add(new Option('Français', 'fr'))")
    assert page.run(ENTER, "fr", [1.5]) == ["1.5 files"], "an untranslated language gets English rules"
    page.run("window.said = $('#count').firstChild; document.body.dispatchEvent(new Event('input', {bubbles: true}))")
    assert page.js("said.isConnected"), "typing elsewhere doesn't repeat the announcement"
    page.run("$('input').value = 7; dispatchEvent(new Event('pageshow'))")
    page.until("$('#count').textContent === '7 files'")
    page.run(
        "document.body.appendChild(document.createElement('form')).append($('input').labels[0]); $('form').reset()"
    )
    page.until("$('#count').textContent === '1 file'")
    page.run("document.dir = 'rtl'")
    assert page.style("#count", "direction") == page.style("#people", "direction") == "ltr", "it reads 'file 1'"
