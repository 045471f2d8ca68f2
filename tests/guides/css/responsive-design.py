NATIVE = "CSS.supports('height', '100svh')"
BREAK = {" min-block-size: 100svh;": ""}
HEADER = '<header><nav aria-label="Site"><img src="coast.jpg" alt="Home" width="24" height="24"></nav></header>'


def check(page):
    assert abs(page.rect("nav")["bottom"] - page.js("innerHeight")) < 1
    assert page.rect("h1")["left"] > page.rect("img")["right"]
    assert page.rect("nav a")["height"] == 24

    page.run("document.body.insertAdjacentHTML('afterbegin', args[0])", HEADER)
    assert page.rect("header")["height"] < 50 and page.rect("header img")["width"] == 24
    assert page.style("header nav", "position") == "static"
    page.run("$('header').remove()")

    page.run("$('main').style = 'max-width: 700px; margin-inline: auto'")
    assert page.rect("main")["width"] == 700

    # Before the resize, which takes focus from WebKit's window.
    page.run("""
      $('main').style.minHeight = '3000px';
      $('nav').insertAdjacentHTML('beforeend', '<input aria-label="Search">');
      scrollTo(0, 600);
      $('nav a').focus({preventScroll: true});
    """)
    page.press("tab", "tab", "a")
    page.frames()
    assert page.focused("input") and page.js("scrollY") == 600, "using the bar doesn't scroll the page"
    page.run("$('input').remove(); $('main').style.minHeight = ''; scrollTo(0, 0)")

    page.resize(560)
    image = page.rect("img")
    assert page.rect("h1")["top"] > image["bottom"]
    assert abs(image["width"] / image["height"] - 16 / 9) < 0.01

    page.run("$('h1').textContent = 'x'.repeat(40)")
    assert page.js("$('main').scrollWidth <= $('main').clientWidth")

    if page.engine == "chromium":
        page.cdp("Emulation.setDeviceMetricsOverride", width=320, height=640, deviceScaleFactor=1, mobile=True)
        page.cdp("Emulation.setTouchEmulationEnabled", enabled=True)
        page.cdp("Emulation.setSafeAreaInsetsOverride", insets={"top": 47, "bottom": 34, "left": 30})
        page.until("$('img').getBoundingClientRect().top === 47")
        page.until("$('nav a').offsetHeight === 44")
        link = page.rect("nav a")
        assert (link["left"], link["bottom"]) == (30, 640 - 34)
        assert page.js("document.documentElement.scrollWidth") == 320

    page.run("$('.feature').style = 'position: relative; z-index: 1; min-height: 3000px'")
    assert page.js("!!document.elementFromPoint(100, innerHeight - 10).closest('nav')"), "a card covers the bar"

    page.run("$('img').outerHTML = `<picture>${$('img').outerHTML}</picture>`")
    assert page.js("$('main').scrollWidth <= $('main').clientWidth"), "a picture overflows"
    page.run("$('main').style.width = '900px'; $('.feature').hidden = true")
    assert not page.visible(".feature"), "a hidden card shows in the wide layout"
    if page.engine == "chromium":
        page.cdp("Emulation.setDeviceMetricsOverride", width=320, height=200, deviceScaleFactor=1, mobile=False)
        page.until("getComputedStyle(document.documentElement).scrollPaddingBottom === '0px'")

    page.run("$('.feature').hidden = false; $('h1').outerHTML = `<pre style='overflow: auto'>${'x'.repeat(300)}</pre>`")
    assert page.rect("pre")["width"] < page.rect("main")["width"] / 2, "a code block widened its column"
    page.run("$('.tab-bar').hidden = true")
    assert not page.visible(".tab-bar"), "a hidden bar shows"
    page.run("$('pre').remove(); $('.tab-bar').hidden = false")

    page.run("$('.feature div').innerHTML = `<p>${'x'.repeat(300)}</p>`")
    assert page.js("$('main').scrollWidth <= $('main').clientWidth"), "a long address overflows"

    page.run("$('picture').hidden = true")
    assert page.rect(".feature div")["width"] == page.rect(".feature")["width"], "a hidden image keeps its column"
