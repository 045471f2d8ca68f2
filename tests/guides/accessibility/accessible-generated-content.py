NATIVE = """CSS.supports('content', '"a" / "b"')"""
BREAK = {' / "";': ";"}


def check(page):
    names = [" ".join(page.find(selector).accessible_name.split()) for selector in ("button", "a", "input")]
    assert names == ["Save", "Pricing (external site)", "City"]
    decorated = [page.rect(selector)["width"] for selector in ("button", "a", "label")]
    page.js("document.styleSheets[0].disabled = true")
    plain = [page.rect(selector)["width"] for selector in ("button", "a", "label")]
    assert all(wide > narrow for wide, narrow in zip(decorated, plain, strict=True))
