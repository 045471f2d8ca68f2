NATIVE = "'open' in HTMLDetailsElement.prototype"
BREAK = {"@media (height >= 30em)": "@media (height >= 0)"}


def check(page):
    assert page.rect("h1")["bottom"] < 200
    assert page.rect("header")["height"] < page.js("innerHeight") / 10
    assert not page.visible("details p")
    page.press("tab", "tab", "tab", "tab", "enter")
    page.wait(lambda: page.visible("details p"))

    page.js("$('main').style.minHeight = '300vh'")
    page.run("$('nav').insertAdjacentHTML('beforeend', '<a href=/more>One more link</a>'.repeat(12))")
    page.click("[href='#method']")
    page.until("scrollY > 0")
    assert page.rect("header")["top"] == 0
    assert page.rect("#method")["top"] >= page.rect("header")["bottom"]
    page.run("$('.bar a').focus({preventScroll: true}); scrollTo(0, 600)")
    page.press("tab")
    page.frames()
    assert page.js("Math.round(scrollY)") == 600, "Tab within the bar scrolls the page"
    page.resize(1000, 450)
    page.until("innerHeight < 480")
    page.js("scrollTo(0, 300)")
    page.until("$('header').getBoundingClientRect().bottom <= 0")

    page.resize(1000, 800)
    page.run("$('nav').innerHTML = '<input aria-label=Search>'; scrollTo(0, 600)")
    page.run("$('.bar input').focus({preventScroll: true})")
    page.until("!!$('.bar :focus')")  # a resized WebKit window takes a moment to regain focus
    page.press(*"tomato")
    page.frames()
    assert page.js("Math.round(scrollY)") == 600, "typing in the bar scrolls the page"

    page.goto()
    page.run("$('body').style = 'display: flex; flex-direction: column'; $('h2 + p').textContent = 'Blend.'")
    assert abs(page.rect("h1")["left"] - page.rect(".bar a")["left"]) < 1, "the column shrinks to its text"
    page.run("$('p').append('x'.repeat(300))")
    assert page.js("$('html').scrollWidth <= $('html').clientWidth")

    page.run("$('main').style.minHeight = '300vh'; $('nav').innerHTML = '<input aria-label=Search>'")
    page.run("$('.bar input').focus(); $('#method').scrollIntoView()")
    assert page.rect("#method")["top"] >= page.rect("header")["bottom"], "the bar covers what its search found"

    page.goto()  # straight after the step above, WebKit scrolls at the scripted focus
    page.run("$('main').style.minHeight = '300vh'")
    page.run("$('nav').innerHTML = '<a href=/more>One more long link</a>'.repeat(8); scrollTo(0, 600)")
    page.run("$('.bar a').focus({preventScroll: true})")
    page.press(*["tab"] * 7)
    page.until("$('nav').scrollLeft > 0")
    assert page.js("Math.round(scrollY)") == 600, "Tab to a link past the bar's edge scrolls the page"

    page.run("$('nav').scrollLeft = 0; $('nav').innerHTML += '<a href=/saved>Saved</a>'.repeat(20)")
    page.run("$('nav').lastChild.innerHTML += '<span style=position:absolute>3 items</span>'")
    assert page.js("$('html').scrollWidth <= $('html').clientWidth"), "visually hidden text widens the page"
