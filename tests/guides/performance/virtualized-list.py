NATIVE = "'ResizeObserver' in window"
BREAK = {"if (near in orders) wanted.add(near);": ";"}
ROW_AT = "document.elementFromPoint(200, $('#scroller').getBoundingClientRect().top + args[0]).textContent"
SEARCHABLE = """
const source = await (await fetch('/example.js')).text();
$('#scroller').replaceWith($('#scroller').cloneNode(true));  // drops the first run's listeners
window.search = new Function(source + `
  return text => { orders = orders.filter(order => order.title.endsWith(text)); refresh(); };`)();
"""


def check(page):
    page.until(f"{ROW_AT} === 'Order 1'", 10)
    page.press("tab", "tab", "tab")
    assert page.focused("[href='/orders/1']")
    page.run("$('#scroller').scrollTop = 40 * 50000;")
    page.until(f"{ROW_AT} === 'Order 50001'", 10)
    positions = page.js("$$('li').map(row => Number(row.getAttribute('aria-posinset')))")
    assert positions == sorted(positions)
    assert len(positions) < 25
    page.run("$('#scroller').scrollTop = 1e7;")
    page.until(f"{ROW_AT} === 'Order 100000'", 300)
    page.press("tab")
    assert page.focused("[href='/orders/2']")
    page.until("$('#scroller').scrollTop <= 60")

    page.run("$('li a').append(' long'.repeat(200)); $('li').insertAdjacentHTML('beforeend', '<ul><li>Paid</ul>');")
    assert page.js("$('#scroller').scrollWidth <= $('#scroller').clientWidth")
    assert page.rect("li ul")["height"] <= 40

    page.run(SEARCHABLE)
    page.run("$('li a').focus(); $('#scroller').scrollTop = 1e6; window.search('777');")
    page.until(f"{ROW_AT} === 'Order 99777'", 300)
    assert page.js("$('li:last-child a').pathname") == "/orders/99777"
    assert page.rect("ul")["height"] == 100 * 40
    assert page.focused("#scroller")
    page.run("window.search('no such order');")
    assert page.js("$$('li').length") == 0

    page.goto()
    page.run(SEARCHABLE)
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>* { transition-duration: 1s !important }</style>')")
    page.frames()
    page.run("window.search('777');")
    assert page.js("$$('li').length") >= 8, "a reduced-motion reset must not leave the view part empty"
