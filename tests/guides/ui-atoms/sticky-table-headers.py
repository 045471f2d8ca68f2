NATIVE = "CSS.supports('position', 'sticky')"
BREAK = {"thead { position: sticky;": "thead { position: relative;"}
TEXT_AT = "document.elementFromPoint(args[0], args[1]).textContent"


def sticks_to_the_page(page, overflow):
    page.run(
        "$('.scroller').style.cssText = `max-block-size: none; margin-block-end: 200vh; overflow: ${args[0]}`", overflow
    )
    page.run("scrollTo(0, 80)")
    page.frames()
    return abs(page.rect("thead")["top"]) < 1


def controls_in_sticky_cells_keep_the_position(page):
    page.run(
        "for (const cell of $$('thead th:nth-child(-n + 2)')) cell.innerHTML = `<button>${cell.textContent}</button>`;"
        "$('.scroller').scrollTo(30, 50); $('.scroller').focus()"
    )
    for column in (1, 2):
        page.press("tab")
        assert page.focused(f"th:nth-child({column}) button")
        page.frames()
        assert (top := page.js("$('.scroller').scrollTop")) == 50, (column, top)
        if column == 1:
            assert page.js("$('.scroller').scrollLeft") == 30


def a_sort_button_comes_clear_of_the_corner(page):
    page.run("$('thead th:nth-child(3)').innerHTML = '<button>Q2</button>'")
    page.press("tab")
    page.run("$('.scroller').scrollLeft = 999")
    page.press("shift+tab")
    assert page.focused("th:nth-child(2) button")
    page.wait(lambda: page.rect("th:nth-child(2) button")["left"] >= page.rect(".corner")["right"])


def grouped_header_scrolls_with_its_column(page):
    page.run(
        "const corner = $('thead th'); corner.rowSpan = 2;"
        "const group = Object.assign(document.createElement('th'), {colSpan: 3, textContent: 'This year'});"
        "$('thead').insertRow(0).append(corner, group); $('.scroller').scrollTo(999, 0)"
    )
    page.frames()
    assert abs(page.rect("thead tr + tr th")["left"] - page.rect("td")["left"]) < 1
    assert abs(page.rect("thead th")["left"] - page.rect(".scroller")["left"]) < 1


def check(page):
    # A positioned label, as for screen readers, must not stretch the page.
    page.run("$('td').insertAdjacentHTML('beforeend', '<i style=\"position: absolute; margin-top: 9000px\">x</i>')")
    assert page.js("document.documentElement.scrollHeight") < 9000
    page.run("$('i').remove()")

    page.js("$('.scroller').scrollTo(999, 999)")
    page.until("$('.scroller').scrollTop > 50 && $('.scroller').scrollLeft > 50")
    box = page.rect(".scroller")
    left, top = box["left"], box["top"]
    assert page.js(TEXT_AT, left + 10, top + 10) == "Shop"
    assert page.js(TEXT_AT, left + 330, top + 10) == "Q3"
    assert page.js(TEXT_AT, left + 10, page.rect("tbody tr:last-child")["top"] + 10) == "York"
    edge = round(page.rect("thead")["bottom"])
    image = page.screenshot()
    assert (118, 118, 118) in [image.getpixel((int(left) + 200, y)) for y in range(edge - 2, edge + 1)]

    page.run("$('.scroller').style.width = '20rem'; $('.scroller').scrollTo(999, 999)")
    assert page.rect("a")["right"] < page.rect("tbody th")["right"]
    page.run("$('a').style.position = 'relative'; $('.scroller').scrollTop = 0")
    assert page.js(TEXT_AT, page.rect("a")["right"] - 3, page.rect("a")["top"] + 8) == "Bath"
    page.run("$('.scroller').scrollTop = 999")
    page.press("tab", "tab")
    assert page.focused("a")
    page.wait(lambda: page.rect("a")["top"] >= page.rect("thead")["bottom"])
    page.wait(lambda: page.rect("a")["left"] >= page.rect("tbody th")["right"])

    controls_in_sticky_cells_keep_the_position(page)
    a_sort_button_comes_clear_of_the_corner(page)
    grouped_header_scrolls_with_its_column(page)

    assert sticks_to_the_page(page, "clip")
    assert sticks_to_the_page(page, "auto clip") == (page.engine == "chromium")
    page.run(
        "document.body.insertAdjacentHTML('beforeend', '<table id=other><thead><tr><th>Day<tbody><tr><td>Mon</table>')"
    )
    assert page.style("#other thead", "position") == "static"

    page.goto()
    page.run("document.body.style.color = 'navy'")
    assert page.style("tbody th", "color") == "rgb(0, 0, 0)", "a page's text colour may not show on Canvas"

    page.run('$(\'td\').innerHTML = \'<input aria-label="Note" value="some long value" style="width: 6rem">\'')
    page.run("$('.scroller').scrollLeft = 60")
    field = page.rect("input")
    page.click_at(int(field["right"]) - 20, int(field["top"]) + 8)
    assert page.focused("input")
    assert page.js("$('.scroller').scrollLeft") == 60, "a field moves while it is being clicked"

    page.goto()
    page.run("document.body.style.paddingBottom = '3000px'")
    page.press("tab", "tab")
    page.frames(5)
    # Coming back from another window fires focusin again.
    page.run("scrollTo(0, 1500); $('a').dispatchEvent(new FocusEvent('focusin', {bubbles: true}))")
    assert page.js("scrollY") > 1400, "the page jumps back to the table"

    page.goto()
    page.run("$('td').textContent = 'some text'; $('td').contentEditable = true; $('.scroller').scrollLeft = 60")
    cell = page.rect("td")
    page.click_at(int(cell["right"]) - 20, int(cell["top"]) + 15)
    assert page.focused("td")
    assert page.js("$('.scroller').scrollLeft") == 60, "an editable cell moves while it is being clicked"

    page.run("$('.corner').outerHTML = '<td class=corner></td>'")
    assert page.style(".corner", "background-color") == "rgb(255, 255, 255)", "headers show through an empty corner"
