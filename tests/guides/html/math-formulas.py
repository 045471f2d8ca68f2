NATIVE = "'MathMLElement' in window"
BREAK = {"<mfrac>": "<mrow>", "</mfrac>": "</mrow>"}


def check(page):
    assert page.rect("math mrow")["bottom"] <= page.rect("math msup")["top"]
    assert page.js("$('.formula').offsetWidth === $('.formula').clientWidth"), "it has a vertical scrollbar"
