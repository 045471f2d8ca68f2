from eval.browser.styles import emulate

NATIVE = "CSS.supports('color: light-dark(red, blue)')"
BREAK = {"if (saved) document": "if (false) document"}


def is_dark(page):
    return sum(page.screenshot().getpixel((400, 400))) < 200


def check(page):
    page.wait(lambda: not is_dark(page))
    page.click("#theme")
    page.wait(lambda: is_dark(page))
    page.goto()
    page.wait(lambda: is_dark(page))
    assert page.js("$('#theme').ariaPressed") == "true"
    assert page.style(".note", "background-color") == "rgb(30, 27, 75)"
    page.axe()
    page.run("document.body.style.background = 'rgb(40, 20, 0)'")
    page.wait(lambda: page.screenshot().getpixel((400, 400)) == (40, 20, 0), "body's background fills the window")
    page.run("document.body.style.background = ''")
    page.click("#theme")
    page.wait(lambda: not is_dark(page))
    assert page.js("localStorage.length") == 0

    # As specified, the media query follows the meta element. The override must still be dropped.
    page.run("""
        Object.defineProperty(MediaQueryList.prototype, 'matches', {
          get: () => $('meta[name=color-scheme]').content === 'dark',
        });
    """)
    page.click("#theme")
    page.click("#theme")
    assert page.js("localStorage.length") == 0
    page.goto()

    # WebKit sends no storage event to a page in the back/forward cache.
    page.run("localStorage.scheme = 'dark'; dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert page.js("$('#theme').ariaPressed") == "true"
    page.click("#theme")

    # A frame shares the storage, as another tab would.
    page.run("""
        const frame = Object.assign(document.createElement('iframe'), {src: '/?other', title: 'Other', hidden: true});
        await new Promise(loaded => { frame.onload = loaded; document.body.append(frame); });
        frame.contentDocument.querySelector('#theme').click();
    """)
    page.until("$('#theme').ariaPressed === 'true'")
    page.click("#theme")
    if page.engine == "chromium":
        emulate(page, "prefers-color-scheme", "dark")
        page.until("$('#theme').ariaPressed === 'true'")
        page.wait(lambda: is_dark(page))

    page.click("#theme")
    pressed = page.js("$('#theme').ariaPressed")
    page.run("dispatchEvent(new StorageEvent('storage', {storageArea: sessionStorage}))")  # a frame clears its own
    assert page.js("$('#theme').ariaPressed") == pressed, "sessionStorage changed the theme"
