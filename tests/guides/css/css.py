from eval.browser.styles import restyle

NATIVE = "'CSSScopeRule' in window"
BREAK = {"@layer base, components, utilities;": ""}


def check(page):
    assert page.style(".muted", "color") == "rgb(89, 89, 89)"
    assert page.style(".card > p", "color") == "rgb(17, 17, 17)"
    assert page.style("p a", "font-weight") == ("700" if page.native else "400")
    assert page.style(".slot a", "font-weight") == "400"
    restyle(page, "html", "color-scheme", "dark")
    assert page.style(".card > p", "color") == "rgb(238, 238, 238)"
    restyle(page, "html", "color-scheme", "light")
    restyle(page, "body", "--accent", "rgb(150, 0, 0)")
    assert page.style(".slot a", "color") == page.style(".card", "border-top-color") == "rgb(150, 0, 0)"
    restyle(page, "body", "--text", "rgb(0, 0, 90)")
    assert page.style(".card > p", "color") == "rgb(0, 0, 90)"
