NATIVE = "CSS.supports(`content: 'a' / ''`)"
BREAK = {"content: '›' / '';": ""}
SHOWN = "$$('a').filter(link => link.checkVisibility()).map(link => link.textContent)"
TEXT_TOP = "(range => (range.selectNodeContents($(args[0])), range.getBoundingClientRect().top))(new Range())"


def check(page):
    assert page.js(SHOWN) == ["Home", "Garden", "Hand tools", "Copper trowel"]
    assert page.rect("li + li a")["left"] - page.rect("a")["right"] > 17  # the margins and a glyph
    if page.engine == "chromium":
        nodes = page.cdp("Accessibility.getFullAXTree")["nodes"]
        spoken = "".join(node.get("name", {}).get("value", "") for node in nodes if not node["ignored"])
        assert "Garden" in spoken and "\u203a" not in spoken
    page.js("document.dir = 'rtl'")
    assert page.rect("a")["left"] > page.rect("[aria-current]")["right"]
    page.js("$('nav').style.width = '280px'")
    assert page.js(SHOWN) == ["Home", "Garden", "Hand tools", "Copper trowel"]
    assert page.js("$('nav').scrollWidth") == 280
    page.run("$('[aria-current]').append(' with a long ash handle and a leather strap')")
    assert page.rect("[aria-current]")["top"] - page.rect("li:last-child")["top"] < 5, "the separator stays beside it"
    page.run("$('li').hidden = true; $('li:last-child').textContent = 'W'.repeat(60)")
    assert page.style("li + li", "content", "::before") == "none", "the trail starts with a separator"
    assert page.js("$('nav').scrollWidth") == 280, "a last item that isn't a link wraps too"

    page.goto()
    page.run("$('li:last-child').innerHTML = '<span>Copper trowel</span>'")
    assert abs(page.js(TEXT_TOP, "span") - page.js(TEXT_TOP, "a")) < 1, "an item that isn't a link rides high"
