NATIVE = "'HTMLTableElement' in window"
BREAK = {'width="100%"': 'width="600"'}


def check(page):
    page.run("$('style').remove();")  # as some webmail does
    column = page.rect("table")
    assert column["width"] == 600
    assert abs(column["left"] - (page.js("document.body.clientWidth") - column["right"])) <= 1
    assert not page.visible("[dir] > div")
    assert page.rect("a")["height"] >= 44
    button = page.rect("a")
    assert page.screenshot().getpixel((int(button["left"]) + 10, int(button["top"]) + 24)) == (0x14, 0x47, 0xA6)
    page.run("document.body.style.width = '320px'; $('p').append(' ', 'A1B2'.repeat(20));")
    assert page.rect("table")["right"] <= 320
    page.run("""$('p').insertAdjacentHTML('afterend', `<table role="presentation"><tr>
      <td>${'Steel water bottle '.repeat(6)}</td><td><span>$129.00</span></td></tr></table>`)""")
    assert page.js("$('span').getClientRects().length") == 1, "a price is split over lines"
