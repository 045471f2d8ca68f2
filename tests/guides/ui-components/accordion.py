NATIVE = "CSS.supports('interpolate-size: allow-keywords')"
BREAK = {' name="faq"': ""}
WITHOUT = ["html.elements.details.name", "css.properties.interpolate-size"]
OPEN = "$$('details').map(section => section.open).join()"


def check(page):
    page.press("tab", "tab", "enter")
    page.until(f"{OPEN} === 'false,true'")
    page.until("$('#returns').checkVisibility() && !$('details p').checkVisibility()")
    page.press("space")
    page.until(f"{OPEN} === 'false,false' && !$('#returns').checkVisibility()")
    page.until("$('details').offsetHeight - $('summary').offsetHeight < 3")
    page.js("location.hash = 'returns'")
    page.until(f"{OPEN} === 'false,true'")

    page.run(
        "$('summary').innerHTML = 'Can I <em>return</em> it?'; document.documentElement.style.colorScheme = 'dark'"
    )
    assert page.rect("em")["left"] < 100, "inline markup stays in its sentence"
    assert page.style("summary", "color") == page.style("body", "color")
    page.run("document.documentElement.style.colorScheme = ''")

    # Slowed to a standstill, a section that is animated stays shut.
    page.run(
        "document.styleSheets[0].insertRule('details, ::details-content { transition-duration: 9999s !important }')"
    )
    page.click("summary")
    page.frames()
    assert page.js("$('details').open") and page.rect("details")["height"] - page.rect("summary")["height"] < 5


fallback = check
