NATIVE = "window.URLSearchParams"
BREAK = {"addEventListener('popstate',": "addEventListener('none',"}


def check(page):
    page.goto("/?ref=mail&level=unknown&page=3#top")
    page.until("$$('li').length === 3")
    entries = page.js("history.length")
    page.type("[name=q]", "C++ &")
    page.until("location.search + location.hash === '?ref=mail&q=C%2B%2B+%26#top'")
    assert page.js("history.length") == entries
    assert page.text("[role=status]") == "Courses found: 1"

    page.click("[value=basic]")
    page.until("$$('li').length === 0")
    page.click("[value=advanced]")
    page.until("location.search.endsWith('level=basic&level=advanced')")
    assert page.focused("[value=advanced]")
    page.run("history.back()")
    page.until("$$('li').length === 0 && !$('[value=advanced]').checked && $('[value=basic]').checked")

    page.goto("/?q=C%2B%2B+%26&level=basic&level=advanced")
    page.until("$('ul').textContent === 'C++ & Rust'")
    assert page.js("[$('[name=q]').value, $$(':checked').length]") == ["C++ &", 2]

    page.run("$('form').insertAdjacentHTML('beforeend', '<input type=hidden name=sort value=name>')")
    page.click("[value=basic]")
    page.click("[value=basic]")
    assert page.js("new URLSearchParams(location.search).getAll('sort')") == ["name"]

    page.run("$('form').reset()")
    page.until("location.search === '?sort=name' && $$('li').length === 3")

    page.run("$('form').insertAdjacentHTML('beforeend', '<input name=author aria-label=Author>')")
    entries = page.js("history.length")
    page.type("[name=author]", "Ann")
    page.until("location.search.endsWith('author=Ann')")
    assert page.js("history.length") == entries

    page.goto("/?q=css+")  # phone keyboards add a space after a word
    page.until("$('ul').textContent === 'CSS'")

    page.run("""$('[name=q]').value = 'html'; $('[name=q]').dispatchEvent(new Event('input', {bubbles: true}));
        location.hash = 'courses'""")
    page.until("location.search + location.hash === '?q=html#courses'")

    page.goto("/?q=r%C3%BCst")
    page.until("$('ul').textContent === 'C++ & Rust'")

    page.goto()
    page.run("$('[value=basic]').checked = true; dispatchEvent(new Event('pageshow'))")  # as on going back
    assert not page.js("$('[value=basic]').checked"), "a restored tick contradicts the URL"
    page.type("[name=q]", "css")
    page.run("dispatchEvent(new Event('pageshow'))")  # a slow page is still loading
    page.until("location.search === '?q=css'")

    page.goto()
    page.run("$('li').tabIndex = -1; $('li').focus(); dispatchEvent(new Event('pageshow'))")
    assert page.focused("li"), "going back took focus from a result"
