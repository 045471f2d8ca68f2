from eval.browser.styles import flex_row_widths

NATIVE = "CSS.supports('order', 'attr(data-index type(<integer>))')"
BREAK = {"calc(cos(var(--angle)) * 4rem)": "0px"}
WITHOUT = ["css.types.attr"]


def check(page):
    dial = page.rect(".dial")
    for index, expected in enumerate([(0, -64), (64, 0), (0, 64), (-64, 0)]):
        item = page.rect(f"[data-index='{index}']")
        x = item["left"] + item["width"] / 2 - dial["left"] - dial["width"] / 2
        y = item["top"] + item["height"] / 2 - dial["top"] - dial["height"] / 2
        assert (round(x), round(y)) == expected
    assert flex_row_widths(page, ".dial") == {"beside text": 192, "beside a sidebar": 192}

    page.run("$('body').style = 'display: flex; flex-direction: column; height: 20px'")
    assert page.rect(".dial")["height"] >= 192, "it keeps its height in a crowded column"

    page.run("$('.dial').hidden = true")
    assert not page.visible(".dial")


fallback = check
