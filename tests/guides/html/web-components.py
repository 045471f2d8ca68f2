NATIVE = "'customElements' in window"
BREAK = {"input.stepUp(Number(button.dataset.step));": ""}


def check(page):
    page.run("window.changes = 0; addEventListener('change', () => window.changes++);")
    page.click("[data-step='1']")
    assert page.js("$('input').value") == "2"
    page.click("[data-step='1']")
    assert page.js("[$('input').value, window.changes]") == ["2", 1]
    page.type("[data-step='-1']", " ")
    assert page.js("[$('input').value, window.changes]") == ["1", 2]

    page.run("document.body.dataset.step = 1; $('input').click(); delete document.body.dataset.step")
    assert page.js("$('input').value") == "1", "an ancestor's `data-step` was taken for a button"

    for state in ("disabled", "readOnly"):
        page.run("Object.assign($('input'), {disabled: false, [args[0]]: true})", state)
        page.click("[data-step='1']")
        assert page.js("$('input').value") == "1"

    page.run("Object.assign($('input'), {readOnly: false, type: 'range'})")
    page.click("[data-step='1']")
    assert page.js("$('input').value") == "2", "a slider was taken for read-only"

    page.run("document.body.style.width = '200px'")
    assert page.rect("[data-step='1']")["right"] <= page.rect("body")["right"]
