NATIVE = "CSS.highlights"
BREAK = {"::highlight(match)": "::highlight(other)"}
MORE_TEXT = """<p hidden>neap</p><style>.neap {}</style><details><summary>neap</summary>neap</details>
<p style="visibility: hidden">neap</p><div>spring<br>flood</div><div>ebb</div>
<svg aria-hidden="true"><title>neap</title></svg><noscript>neap</noscript><canvas>neap</canvas>
<svg aria-hidden="true"><style>.neap {}</style><metadata>neap</metadata><defs><text>neap</text></defs></svg>
<math><semantics><mi>x</mi><annotation>neap</annotation></semantics></math>
<iframe title="Map">neap</iframe>"""


def painted(page):
    return any(colour == (255, 255, 0) for _, colour in page.screenshot().getcolors(2**24))


def search(page, query):
    page.click("#find")
    page.press("control+a", "backspace")
    if query:
        page.type("#find", query)


def check(page):
    markup = page.js("$('article').innerHTML")
    for query, found in (("tide  table", ["tide table", "Tide table"]), ("(cash).", ["(cash)."]), ("", [])):
        search(page, query)
        page.until("$('#count').textContent === args[0]", query and f"Matches: {len(found)}")
        assert page.js("[...CSS.highlights.get('match')].map(String)") == found
        page.wait(lambda found=found: painted(page) == bool(found))
    assert page.js("$('article').innerHTML") == markup

    page.run("$('article').insertAdjacentHTML('beforeend', args[0])", MORE_TEXT)
    for query, count in (("tide. tide", 0), ("neap", 1), ("spring flood", 1), ("floodebb", 0)):
        search(page, query)
        page.until("$('#count').textContent === args[0]", f"Matches: {count}")

    search(page, "neap")
    page.click("summary")
    page.until("$('#count').textContent === 'Matches: 2'")

    page.run("Object.defineProperty(CSS, 'highlights', {value: undefined})")
    search(page, "cash")
    page.until("$$('.has-match').length === 1 && $('.has-match').textContent.includes('cash')")
    search(page, "ebb")
    page.until("$$('.has-match').map(marked => marked.textContent).join() === 'ebb'")

    page.run("addEventListener('unload', () => {})")  # keeps it out of the back/forward cache
    search(page, "cash")
    page.goto("/?elsewhere")
    page.driver.back()
    page.until("!location.search && $('#count').textContent === ($('#find').value && 'Matches: 1')")

    page.goto()
    page.run("$('#find').value = 'cash'; await import('/example.js?late')")
    assert page.text("#count") == "Matches: 1", "a late script misses pageshow"

    page.goto()
    page.run("window.other = new Range(); CSS.highlights.get('match').add(other); $('article').append('e '.repeat(50))")
    page.run("Highlight.prototype.delete = () => { throw new Error('one delete() for each range freezes Firefox'); }")
    search(page, "e e")
    search(page, "cash")
    page.until("$('#count').textContent === 'Matches: 1'")
    assert page.js("[...CSS.highlights.get('match')].map(range => range === other || String(range))") == [True, "cash"]

    page.run("const form = document.createElement('form'); $('label').before(form); form.append($('label'))")
    page.run("$('form').reset()")
    page.until("$('#count').textContent === ''")

    page.run("$('article').innerHTML = '<p>neap</p><div style=\"content-visibility: hidden\">neap</div>'")
    search(page, "neap")
    page.until("$('#count').textContent === 'Matches: 1'")

    page.run("$('article').append($('#count'))")
    search(page, "mat")
    assert page.text("#count") == "Matches: 0", "the count mustn't find itself"
