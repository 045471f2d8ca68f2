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

    page.click("summary")
    page.until("!$('#returns').checkVisibility() && !document.getAnimations().length")
    page.run("""
        history.replaceState(null, '', '/');
        document.body.insertAdjacentHTML('afterbegin',
          '<a href="#returns">Returns</a><div style="height: 200vh"></div>');
    """)
    page.click("a")
    page.until("scrollY > 0 && $('#returns').getBoundingClientRect().top < innerHeight")

    page.run("$('details').hidden = true")
    assert not page.visible("details"), "a question that is filtered out"
    page.run("$('details').hidden = false")

    # Slowed to a standstill, a section that is animated stays shut.
    page.run(
        "document.styleSheets[0].insertRule('details, ::details-content { transition-duration: 9999s !important }')"
    )
    page.click("summary")
    page.frames()
    assert page.js("$('details').open") and page.rect("details")["height"] - page.rect("summary")["height"] < 5

    page.goto("/?again")
    page.run("""$('details p').insertAdjacentHTML('afterbegin',
      '<span id="float" style="float: right; width: 50px; height: 200px"></span>')""")
    if page.js("CSS.supports('selector(::details-content)')"):
        assert page.rect("#float")["bottom"] <= page.rect("details")["bottom"], "a float is cut off"
    page.run("$('#returns').style.marginTop = '200vh'; $('summary').focus(); location.hash = 'returns'")
    page.until("scrollY > 0 && $('#returns').getBoundingClientRect().top < innerHeight")

    page.goto("/?field")
    page.run("$('details p').innerHTML = '<input aria-label=Order>'")
    assert page.rect("input")["top"] - page.rect("summary")["bottom"] >= 5, "a focus ring is clipped"


fallback = check
