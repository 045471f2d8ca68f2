NATIVE = "'structuredClone' in window && 'groupBy' in Map"
BREAK = {"structuredClone(tasks)": "JSON.parse(JSON.stringify(tasks))"}


def check(page):
    assert page.js("$$('#tasks > *').map(e => e.textContent)") == ["Web", "Plan", "Ship", "Ops", "Hire"]
    page.run("""$('#tasks').insertAdjacentHTML('beforeend', '<button id=add>Add</button>'); $('#add').click()""")
    assert page.js("[$('#add').ariaPressed, $('#tasks button').type]") == [None, "button"]
    page.click("#tasks button")
    page.until("$('#tasks button').ariaPressed === 'true'")
    page.click("#lock")
    page.click("#tasks button")
    assert page.js("[$('#tasks button').ariaPressed, $('#tasks button').ariaDisabled]") == ["true", "true"]

    refused = """[() => {}, document.body, new Proxy({}, {})]
        .map(value => { try { structuredClone(value) } catch (error) { return error.name } })"""
    assert page.js(refused) == ["DataCloneError"] * 3
    assert page.js("[...new Set([1, 2]).difference(new Set([2]))]") == [1]
    assert page.js("['a.b', 'axb'].map(text => new RegExp(RegExp.escape('a.b')).test(text))") == [True, False]
    assert page.js("[1, 2, 3, 4].values().filter(n => n > 1).take(2).toArray()") == [2, 3]
