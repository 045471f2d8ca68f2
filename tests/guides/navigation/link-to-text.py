NATIVE = "'fragmentDirective' in document"
BREAK = {".replace(/-/g, '%2D')": ""}


def check(page):
    page.run("getSelection().selectAllChildren($('.quotable span')); $('.quotable button').click()")
    assert page.js("$('.quotable a').getAttribute('href')") == "#tides:~:text=well%2Dknown%20full%20moon"
    if page.native:
        page.click(".quotable a")
        page.until("location.hash === '#tides'")
