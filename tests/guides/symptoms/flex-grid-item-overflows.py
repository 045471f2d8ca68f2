NATIVE = "CSS.supports('overflow-wrap', 'anywhere')"
BREAK = {" min-inline-size: 0;": ""}


def check(page):
    assert page.js("$('.comment').scrollWidth <= $('.comment').clientWidth")
    assert page.js("$('pre').scrollWidth > $('pre').clientWidth")
    assert page.rect(".comment-avatar")["width"] == 32
