NATIVE = "CSS.supports('container-type', 'inline-size')"
BREAK = {"container: table / inline-size; ": ""}


def check(page):
    assert page.rect("td")["top"] == page.rect("td + td")["top"]
    page.js("document.body.style.width = '450px'")
    assert page.rect(".table-box")["width"] == 450
    page.press("tab", "arrow_right")
    page.until("$('.table-box').scrollLeft > 0")

    page.js("document.body.style.width = '300px'")
    page.until("$('.table-box').scrollWidth === 300")
    assert page.rect("td + td")["top"] >= page.rect("td")["bottom"]
    assert page.js("$('td').clientWidth") == 300
    assert page.rect("thead")["height"] <= 1
    roles = [page.find(selector).aria_role for selector in ("table", "thead th", "tbody th", "td")]
    assert roles == ["table", "columnheader", "rowheader", "cell"]
    assert "Customer" not in page.find("td").accessible_name
    page.run("$('table').createTFoot().innerHTML = '<tr><th scope=row>Sum</th><td data-label=Total>$1</td></tr>'")
    assert page.js("$('tfoot td').clientWidth") == 300
    page.run("document.body.insertAdjacentHTML('beforeend', '<table id=other><tr><td>Small</td></tr></table>')")
    assert page.rect("#other")["width"] < 300
    page.run("$('tbody tr').hidden = true")
    assert not page.visible("tbody tr")
    assert page.js("$('thead').offsetParent === $('.table-box')")  # or it lengthens a page that scrolls in a panel
    page.run("$('tbody tr').hidden = false; $('td').textContent = 'x'.repeat(80)")
    page.run("$('.table-box').style.padding = '1rem'")
    assert page.js("$('.table-box').scrollWidth") == 300
    page.run("""
        $('td').dataset.label = 'A label that takes several lines of its cell';
        $('td').innerHTML = '<img src=/icon.png alt=Paid style="width: 16px">';
        await $('td img').decode();
    """)
    assert page.rect("td img")["height"] <= 24, "an icon is stretched to the height of its label"
    page.run("$('td').innerHTML = '<input size=60 aria-label=Customer>'")
    assert page.js("$('.table-box').scrollWidth") == 300, "a field overflows its card"
    page.run("$('td').innerHTML = '<textarea cols=60 aria-label=Note></textarea>'")
    assert page.js("$('.table-box').scrollWidth") == 300, "a textarea overflows its card"
    page.run("$('tbody th').textContent = 'x'.repeat(80)")
    assert page.js("$('.table-box').scrollWidth") == 300, "a long row header overflows its card"
    page.run("$('td').innerHTML = `<select aria-label=Status><option>${'Long '.repeat(30)}</select>`")
    assert page.js("$('.table-box').scrollWidth") == 300, "a long option overflows its card"
