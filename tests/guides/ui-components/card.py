NATIVE = "CSS.supports('container-type: inline-size')"
BREAK = {"container: card / inline-size;": ""}


def check(page):
    assert page.rect("img")["right"] < page.rect("h2")["left"]
    assert page.rect("li + li h2")["width"] > page.rect("li + li")["width"] - 40
    assert page.rect(".card")["height"] == page.rect("li + li .card")["height"]
    page.run("$('li + li').hidden = true")
    assert not page.visible("li + li"), "a card that is filtered out"
    page.js("$('.cards').style.width = '320px'")
    assert page.rect("img")["bottom"] < page.rect("h2")["top"]
    page.run("Object.assign($('img'), {width: 1200, height: 800})")
    assert abs(page.rect("img")["width"] / page.rect("img")["height"] - 1.5) < 0.01
    page.run("$('img').outerHTML = `<picture>${$('img').outerHTML}</picture>`")
    assert page.rect("img")["width"] < 320 and page.rect("img")["bottom"] < page.rect("h2")["top"]
    page.click("button")
    assert page.focused("button") and page.js("location.pathname") == "/"
    page.run("$('.card p').insertAdjacentHTML('beforeend', ' <a id=author href=#author>Ann</a>')")
    page.click("#author")
    page.until("location.hash === '#author'")
    page.run("$('img').style.opacity = 0.85")
    image = page.rect("img")
    page.click_at(int(image["left"]) + 20, int(image["top"]) + 20)
    page.wait(lambda: page.driver.current_url.endswith("/walks/coast"))
    page.find(".card")

    page.run("$('.card').hidden = true")
    assert not page.visible(".card")

    page.goto()
    page.run("$('h2 a').append(' and back'.repeat(30)); $('h2').style = 'white-space: nowrap; overflow: hidden'")
    for width in (320, 500):
        page.js("$('.cards').style.width = args[0] + 'px'", width)
        assert page.rect(".card")["width"] == width, "a truncated title widens the card"
        assert page.rect("h2")["width"] < width and page.rect("img")["width"] > 100

    page.goto()
    page.run("$('.cards').style.width = '320px'; $('.card p').append(' and back'.repeat(30))")
    one_line = page.rect("button")["height"]
    page.run("$('.card p').style.display = 'flex'; $('.card p').style.alignItems = 'start'")
    page.run("$('.card p').append($('button'))")
    assert page.rect("button")["height"] == one_line, "a flex row splits the button's word"
    page.run("$('h2 a').append('x'.repeat(80))")
    assert page.js("$('.card').scrollWidth") <= 320, "a long word overflows"

    page.goto()
    page.run("$('.cards').style.width = '500px'; $('img').hidden = true")
    assert page.rect("h2")["width"] > 450, "a hidden image leaves the text in its narrow column"

    page.run("$('.card p').innerHTML = `<select aria-label=Start><option>${'Harbour '.repeat(40)}</select>`")
    assert page.rect("select")["right"] < page.rect(".card")["right"], "a long option sticks out"
    assert page.js("document.documentElement.scrollWidth <= innerWidth"), "or widens the page, in WebKit"

    page.run("$('head').insertAdjacentHTML('afterbegin', '<style>.corner { position: absolute }</style>')")
    page.run("$('button').className = 'corner'")
    assert page.style("button", "position") == "absolute", "an earlier class still places its control"
