import base64
import re

NATIVE = "CSS.supports('break-before', 'page')"
BREAK = {".terms { break-before: page; }": ""}
ADD_ROWS = "for (let i = 0; i < 100; i++) $('tbody').append($('tbody tr').cloneNode(true));"
DARK_THEME = """
document.styleSheets[0].insertRule(':root body { color: #eee; background: #111 }');
$('nav').style.display = 'flex';
$('td').style = 'color: #ccc; background: #222';
$('body').style = 'height: 100vh; overflow: hidden';
"""
APPLY_PRINT_RULES = """
[...document.styleSheets[0].cssRules].find(rule => rule.media?.mediaText === 'print').media.mediaText = 'all';
"""


def sheets(page):
    return len(re.findall(rb"/Type\s*/Page\b", base64.b64decode(page.driver.print_page())))


def check(page):
    page.run("CSS.supports = () => false")  # so that the fallback runs too
    page.run("addEventListener('beforeprint', () => { window.openInPrint = $('details').open; });")
    if page.engine == "webkit":  # its driver can't print
        page.run("dispatchEvent(new Event('beforeprint')); dispatchEvent(new Event('afterprint'));" + ADD_ROWS)
    elif page.engine == "firefox":  # its PDFs compress the list of pages
        page.driver.print_page()
        page.run(ADD_ROWS)
    else:
        assert sheets(page) == 2
        page.run(ADD_ROWS)
        assert sheets(page) >= 4
    page.until("window.openInPrint && !$('details').open")

    assert page.visible("#print") and page.rect(".scroller")["height"] == 320
    page.wait(lambda: not page.visible("details a"))
    page.run(DARK_THEME + APPLY_PRINT_RULES)
    assert page.style("td", "color") == "rgb(0, 0, 0)"
    assert page.style("td", "background-color") == "rgba(0, 0, 0, 0)"
    assert page.style(".paid", "background-color") == "rgb(187, 247, 208)"
    assert page.rect("body")["bottom"] > page.rect(".terms")["top"], "an app shell doesn't cut the sheets off"
    page.wait(lambda: page.visible("details a"), "closed details are printed")
    assert not page.visible("#print")
    assert page.rect(".scroller")["height"] >= page.rect("table")["height"]

    page.run("document.styleSheets[0].insertRule('details:not([open])::details-content { block-size: 0 }')")
    assert page.rect("details")["height"] > page.rect("summary")["height"], "an animated one is printed too"

    page.run("""
      document.styleSheets[0].insertRule('details::details-content { opacity: 0 }');
      document.styleSheets[0].insertRule('h2::before { content: "1. "; color: #eee }');
      $('.scroller').style.height = '300px';
    """)
    assert page.visible("details a"), "so is one that fades in"
    assert page.style("h2", "color", "::before") == "rgb(0, 0, 0)"
    assert page.rect(".scroller")["height"] >= page.rect("table")["height"]

    page.run("$('th').style = 'position: sticky; top: 0'; $('h2').style.webkitTextFillColor = 'transparent'")
    assert page.style("th", "position") == "static"
    assert page.style("h2", "-webkit-text-fill-color") == "rgb(0, 0, 0)", "gradient text prints with no gradient"

    page.run("$('td').style = $('thead tr').style = 'position: sticky; bottom: 0'")
    assert page.style("td", "bottom") == page.style("thead tr", "bottom") == "auto", "nothing sticks over the rows"
    page.run("document.styleSheets[0].insertRule('summary::marker { color: #eee }')")
    assert page.style("summary", "color", "::marker") == "rgb(0, 0, 0)"

    page.run("$('.terms').insertAdjacentHTML('beforeend', '<progress value=.5></progress><meter value=.5></meter>')")
    page.run("$('progress').style = $('meter').style = 'background-color: gray'")
    for bar in ("progress", "meter"):
        assert page.style(bar, "background-color") == "rgb(128, 128, 128)", "a forced fill makes a bar print blank"
