NATIVE = "'CSSPropertyRule' in window"
BREAK = {":root, .compact { --space": ":root { --space"}


def check(page):
    assert page.style(".tile", "padding-top") == "16px"
    assert page.style(".compact .tile", "padding-top") == "4px"
    page.hover(".tile")
    page.until("getComputedStyle($('.tile')).boxShadow.includes('12px')")
