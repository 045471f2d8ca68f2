from eval.browser.styles import flex_row_widths

NATIVE = "'ResizeObserver' in window"
BREAK = {"display: block; position: absolute;": ""}
EXEMPT = {
    "flex-item": "The probe measures before the observer has resized the canvas; the check waits for it.",
}


def check(page):
    assert flex_row_widths(page, "size-plot") == {"beside text": 192, "beside a sidebar": 260}
    for width in (300, 240):
        page.run("$('size-plot').style.inlineSize = args[0] + 'px'", width)
        page.frames(4)
        assert page.js("[$('canvas').width, $('canvas').height]") == [width, width // 3]
    page.run("$('size-plot').style.padding = '12px'")
    assert page.rect("canvas")["left"] == page.rect("size-plot")["left"] + 12
    page.run("""
      const panel = document.createElement('div');
      panel.style = 'inline-size: 600px; block-size: 150px; overflow: auto';
      $('size-plot').style = '';
      $('size-plot').before(panel);
      panel.append($('size-plot'));
      window.errors = [];
      addEventListener('error', ({message}) => errors.push(message));
    """)
    page.frames(4)
    page.run("$('size-plot').parentNode.style.inlineSize = '300px'")
    page.frames(4)
    assert page.js("[$('canvas').width, errors]") == [300, []]

    page.run("$('size-plot').style.padding = '12px'")
    assert page.rect("size-plot")["width"] == 300, "padding pushed it out of its panel"
    page.run("$('size-plot').hidden = true")
    assert not page.visible("size-plot")

    page.run("$('size-plot').parentNode.style = 'inline-size: fit-content'")
    page.run("$('size-plot').style = ''; $('size-plot').hidden = false")
    page.frames(4)
    assert page.js("[$('canvas').width, $('canvas').height]") == [192, 64], "it collapses in a content-sized parent"
