from eval.browser.styles import flex_row_widths

NATIVE = "'loading' in HTMLImageElement.prototype"
BREAK = {' loading="lazy"': ""}


def check(page, server):
    page.until("$('#hero').naturalWidth > 0")
    assert [request.path for request in server.requests if ".webp" in request.path] == ["/coast-800.webp"]
    reserved = page.rect("#map")["height"]
    page.run("$('#map').scrollIntoView();")
    page.until("$('#map').naturalWidth > 0")
    assert page.rect("#map")["height"] == reserved == 600
    assert flex_row_widths(page, "#hero") == {"beside text": 192, "beside a sidebar": 260}
    page.run("$('#map').hidden = true;")
    assert not page.visible("#map")
    page.run("document.body.insertAdjacentHTML('beforeend', '<article id=teaser>More</article>');")
    assert page.rect("#teaser")["height"] < 100
    page.run("document.body.insertAdjacentHTML('afterbegin', '<img id=logo src=/logo.png height=20 alt=Logo>');")
    page.until("$('#logo').naturalWidth > 0")
    assert page.rect("#logo")["height"] == 20
    page.run("document.body.style.display = 'flex';")
    hero = page.rect("#hero")
    assert hero["height"] < hero["width"], "a flex row stretches the hero"
