NATIVE = "'popover' in HTMLElement.prototype"
BREAK = {'id="links" popover': 'id="links"'}
WITHOUT = ["css.properties.anchor-name", "css.properties.container-type.anchored"]


def check(page):
    assert page.visible("#links") and not page.visible("nav button")
    assert page.rect("#links li")["top"] == page.rect("#links li:last-child")["top"]
    page.resize(560)
    assert not page.visible("#links")
    page.press("tab", "tab", "tab", "enter", "tab")
    assert page.focused("[aria-current=page]")
    assert abs(page.rect("#links")["top"] - page.rect("nav button")["bottom"]) < 2
    page.axe()
    page.press("escape")
    page.until("!$('#links').checkVisibility()")
    assert page.focused("nav button")
    page.press("enter")
    page.click("[href='#contact']")
    assert not page.visible("#links")

    page.click("nav button")
    page.resize(1000)
    page.until("!$('#links').matches(':popover-open')")
    assert page.rect("#links")["bottom"] <= page.rect("header")["bottom"]
    page.run("$('main').insertAdjacentHTML('beforeend', '<nav aria-label=Pages><button id=older>Older</button></nav>')")
    assert page.visible("#older"), "the wide layout hid another navigation's button"

    page.run("""
        $('main').insertAdjacentHTML('beforeend', '<article><header id="byline">By Ada</header></article>');
        $('#links').insertAdjacentHTML('beforeend', `<li><button id="more" popovertarget="extra">More</button>
          <div id="extra" popover><a href="#content">Top</a></div></li>`);
    """)
    assert page.style("#byline", "display") == "block"
    page.click("#more")
    page.click("#extra a")
    assert not page.visible("#extra")

    page.resize(560)
    page.run("for (let i = 0; i < 30; i++) $('#links').append($('#links li + li').cloneNode(true))")
    page.click(".nav-toggle")
    assert page.rect("#links")["bottom"] <= page.js("innerHeight"), "a long list scrolls"

    page.run("$('main').style.blockSize = '300vh'; scrollTo(0, 30)")
    page.wait(lambda: abs(page.rect("#links")["top"] - page.rect(".nav-toggle")["bottom"]) < 2, "it follows a scroll")

    page.press("escape")
    page.run("$$('#links > li').slice(3).forEach(item => item.remove())")
    page.run("scrollTo(0, 0); $('.site-header nav').style.order = -1; $('#links a').textContent = 'All our products'")
    page.click(".nav-toggle")
    assert 0 <= page.rect("#links")["left"] <= page.rect(".nav-toggle")["left"], "it opens at a button on the left"
    assert page.rect("#links a")["height"] < 55, "a label wraps although there is room"

    page.press("escape")
    page.run("$('.site-header').style.cssText = 'position: sticky; top: 0; max-width: 400px; margin: auto'")
    page.run("scrollTo(0, 1000)")
    page.click(".nav-toggle")
    page.resize(680)
    page.run("scrollBy(0, 20)")
    page.wait(lambda: abs(page.rect("#links")["top"] - page.rect(".nav-toggle")["bottom"]) < 2, "it is in a stuck bar")
    page.resize(560)
    page.wait(lambda: page.rect("#links")["left"] <= page.rect(".nav-toggle")["left"], "it follows a resize")

    page.run("$('#links a').hidden = true")
    assert page.style("#links a", "display") == "none"

    page.run(
        "$('#links').insertAdjacentHTML('beforebegin', '<h2 hidden>Pages</h2>'); dispatchEvent(new Event('resize'))"
    )
    page.wait(lambda: abs(page.rect("#links")["top"] - page.rect(".nav-toggle")["bottom"]) < 2, "it is at its button")

    page.press("escape")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>nav :is(ul, div) { display: flex }</style>')")
    page.run("$('#links').insertAdjacentHTML('beforeend', '<li><div id=nested popover>More</div></li>')")
    assert not page.visible("#links"), "the site's own rule shows the closed list"
    assert page.style("#nested", "display") == "none"

    page.run("$('.site-header').style.paddingTop = '40vh'")
    page.run("for (let i = 0; i < 30; i++) $('#links').append($('#links li + li').cloneNode(true))")
    page.click(".nav-toggle")
    assert abs(page.rect("#links")["top"] - page.rect(".nav-toggle")["bottom"]) < 2
    assert page.rect("#links")["bottom"] <= page.js("innerHeight") + 1, "a long list fits under a tall bar"

    page.resize(1000)  # WebKit's narrow window loses focus, and then :focus matches nothing
    page.goto()
    page.run("$('.site-header').style.cssText = 'position: fixed; inset: 0 0 auto; z-index: 100'")
    page.press("tab")
    link = page.rect(".skip")
    on_top = page.js("document.elementFromPoint(args[0], args[1]).className", link["right"] - 4, link["top"] + 4)
    assert on_top == "skip", "a fixed bar covers the skip link"


fallback = check
