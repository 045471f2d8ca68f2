NATIVE = "CSS.supports('scroll-padding-top', '1px')"
BREAK = {" scroll-padding-top: calc(var(--bar-height) + 0.5rem);": ""}


def check(page):
    page.run("$('.top-bar').style.padding = '1rem'")
    page.click(".top-bar a")
    page.until("$('#returns').getBoundingClientRect().top < 150")
    assert page.rect("#returns")["top"] >= page.rect(".top-bar")["bottom"]
