from eval.browser.styles import flex_row_widths

NATIVE = "'SVGRectElement' in window"
BREAK = {"createElementNS('http://www.w3.org/2000/svg', name)": "createElement(name)"}
WIDTHS = "$$('rect').map(bar => Math.round(bar.getBoundingClientRect().width))"


def check(page):
    assert flex_row_widths(page, "figure") == {"beside text": 192, "beside a sidebar": 260}
    page.js("$('figure').style.width = '800px'")
    assert page.js(WIDTHS) == [400, 600, 800]
    text_height = page.rect("text")["height"]
    page.js("$('figure').style.width = '200px'")
    assert page.js(WIDTHS) == [100, 150, 200]
    assert page.rect("text")["height"] == text_height > 12
    assert page.rect("rect:last-child")["bottom"] <= page.rect("svg")["bottom"]
    bar = page.rect("rect")
    page.wait(lambda: page.screenshot().getpixel((int(bar["left"]) + 50, int(bar["top"]) + 10)) == (37, 99, 235))
    assert page.find("svg").accessible_name.startswith("Bar chart")
    page.press("tab", "enter")
    assert page.visible("table")
    page.js("document.documentElement.style.colorScheme = 'dark'")
    assert page.style("text", "fill") in ("currentcolor", page.style("figure", "color"))
    page.js("document.documentElement.style.colorScheme = ''")
    page.run("$('data').replaceWith('No data'); $('svg').replaceChildren(); await import('/example.js?again')")
    assert page.js(WIDTHS) == [0, 150, 200]

    page.run("""$('thead').insertAdjacentHTML('afterend', '<tbody><tr><th colspan=2>Spring</tbody>');
        $('svg').replaceChildren(); await import('/example.js?grouped')""")
    assert page.js(WIDTHS) == [0, 150, 200], "a row with one cell gets no bar"
