NATIVE = "'ariaSort' in Element.prototype"
BREAK = {"{ numeric: true }": "{}"}
NAMES = "$$('tbody th').map(cell => cell.textContent)"


def check(page):
    page.press("tab", "enter")
    assert page.js(NAMES) == ["Écrou", "Valve 2", "Valve 10"]
    page.press("tab", "space")
    assert page.js(NAMES) == ["Valve 2", "Valve 10", "Écrou"]
    page.press("enter")
    assert page.js(NAMES) == ["Valve 10", "Valve 2", "Écrou"]
    assert page.js("$$('thead th').map(cell => cell.getAttribute('aria-sort'))") == [None, "descending", None]
    assert page.focused("[aria-sort] button") and page.text("[role=status]") == "Sorted by Price, descending"
    page.click("thead th:last-child button")
    assert page.js(NAMES) == ["Écrou", "Valve 2", "Valve 10"]

    page.run("$('tbody').insertAdjacentHTML('afterbegin', '<tr><th scope=row colspan=3>More soon</th></tr>')")
    page.click("thead th:last-child button")
    assert page.js(NAMES) == ["Valve 10", "Valve 2", "Écrou", "More soon"]

    page.run("""document.body.insertAdjacentHTML('afterbegin', '<p id="other" role="status">Saved</p>')""")
    page.click("thead th button")
    assert page.text("#other") == "Saved"

    page.run("$('thead').style.textTransform = 'uppercase'")
    assert page.style("thead button", "text-transform") == "uppercase"
    assert page.style("thead button", "text-align") == "start"

    page.goto()
    page.run("$('tbody').rows[1].cells[1].textContent = 'N/A'")
    for expected in (["Valve 2", "Valve 10", "Écrou"], ["Valve 10", "Valve 2", "Écrou"]):
        page.click("[data-sort=number] button")
        assert page.js(NAMES) == expected, "a placeholder among numbers sorts last"

    page.run("$('tbody').outerHTML = '<tbody><tr><th scope=row>Pump</th></tr><tr><th scope=row>Hose</th></tr></tbody>'")
    page.click("thead th button")
    assert page.js(NAMES) == ["Hose", "Pump"], "a replaced body isn't sorted"

    page.run("$('tbody th').dataset.sort = 'hose'; await import('/example.js?again')")
    assert not page.js("$('tbody button')"), "a body cell's data-sort makes it a button"
    page.goto()
