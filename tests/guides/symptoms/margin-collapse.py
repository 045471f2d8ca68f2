NATIVE = "CSS.supports('display', 'flow-root')"
BREAK = {"display: flow-root; ": ""}


def check(page):
    promo = page.rect(".promo")
    assert round(page.rect(".promo h2")["top"] - promo["top"]) == 32
    assert abs(page.rect(".promo img")["bottom"] - promo["bottom"]) < 1
    page.run("$('.promo img').width = 2400")
    assert page.rect(".promo img")["width"] <= promo["width"]

    heading = page.rect(".promo h2")["height"]
    page.run("""$('.promo h2').insertAdjacentHTML('afterbegin', '<img src="/sale.jpg" alt="" width="8">')""")
    assert page.rect(".promo h2")["height"] == heading, "an icon takes a line of its own"
    for part in (".promo h2 img", ".promo > img", ".promo"):
        page.run("$(args[0]).hidden = true", part)
        assert not page.visible(part)

    page.goto()
    page.run("""$('.promo').insertAdjacentHTML('beforeend', '<p>Pay by <img src="/sale.jpg" alt="" height="8"></p>')""")
    page.run("await $('.promo p img').decode()")
    assert page.rect(".promo p img")["height"] == 8
    assert page.rect(".promo p img")["left"] > page.rect(".promo p")["left"], "an icon left its sentence"
