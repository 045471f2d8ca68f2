NATIVE = "'ResizeObserver' in window"
BREAK = {"position: absolute; inset: 0;": ""}


def check(page):
    for width in (300, 240):
        page.run("$('size-plot').style.inlineSize = args[0] + 'px'", width)
        page.frames(4)
        assert page.js("[$('canvas').width, $('canvas').height]") == [width, width // 3]
