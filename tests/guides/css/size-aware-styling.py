from eval.browser.styles import flex_row_widths, restyle

NATIVE = "CSS.supports('container-type', 'inline-size')"
BREAK = {"container: product / inline-size;": ""}
PRICE_ROW = f"""<div style="display: flex; width: 12rem">
  <span>{"Free delivery. " * 8}</span><b><span id="price">€24.99</span></b>
</div>"""


def side_by_side(page, slot):
    return page.rect(f"{slot} h2")["left"] > page.rect(f"{slot} img")["right"]


def check(page):
    assert side_by_side(page, ".wide")
    assert not side_by_side(page, ".narrow")
    assert page.rect(".narrow")["width"] > 190
    assert flex_row_widths(page, ".columns") == {"beside text": 192, "beside a sidebar": 260}
    restyle(page, ".columns", "width", "400px")
    assert not side_by_side(page, ".wide")

    page.run("$('.narrow p').textContent = 'x'.repeat(200)")
    assert page.rect(".narrow img")["width"] <= page.rect(".narrow")["width"]

    restyle(page, ".columns", "width", "")
    page.run("""
      $('.narrow h2').insertAdjacentHTML('beforeend', '<img src="kettle.jpg" alt="" width="16" height="16">');
      $('.wide img').remove();
    """)
    assert page.rect("h2 img")["width"] == 16, "an icon keeps its size"
    assert page.rect(".wide h2")["width"] == page.rect(".wide")["width"], "with no photo, the text fills the card"

    page.run("$('.product').hidden = true")
    assert page.style(".product", "display") == "none"

    page.run("$('.narrow p').insertAdjacentHTML('afterend', args[0])", PRICE_ROW)
    assert page.js("$('#price').getClientRects().length") == 1, "a price was split"
    assert page.js("$('.narrow').scrollWidth <= $('.narrow').clientWidth")

    page.goto()
    page.run("$('.wide img').hidden = true")  # as after a load error
    assert page.rect(".wide h2")["width"] == page.rect(".wide")["width"], "a hidden photo keeps its column"
