NATIVE = "CSS.supports('container-type', 'inline-size')"
BREAK = {"flex: 1 1 10rem; container": "container"}


def check(page):
    for width, direction in ((280, "row" if page.native else "column"), (200, "column")):
        page.run("$('.shelf').style.inlineSize = args[0] + 'px'", width)
        assert page.rect(".slot")["width"] == width
        assert page.style(".book", "flex-direction") == direction
    page.run("for (let i = 0; i < 9; i++) $('.shelf').append($('.slot').cloneNode(true))")
    assert page.js("$('.slot').scrollWidth <= $('.slot').clientWidth"), "a full shelf crushed its books"
