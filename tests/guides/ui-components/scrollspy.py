NATIVE = "CSS.supports('scroll-target-group: auto')"
BREAK = {"nav { scroll-target-group: auto;": "nav {"}


def current_is(page, name):
    painted = "$$('nav a').filter(a => getComputedStyle(a).textDecorationLine === 'underline')"
    page.until(f"[...{painted}, ...$$('[aria-current]')].map(a => a.text).join() === args[0]", f"{name},{name}")


def check(page):
    current_is(page, "Install")
    page.run("scrollTo({top: $('#configure').offsetTop + 50, behavior: 'instant'})")
    current_is(page, "Configure")
    page.run("scrollTo({top: 99999, behavior: 'instant'})")
    current_is(page, "Help")
    assert page.js("location.hash") == "" and 0 <= page.rect("nav")["top"] < 20
    page.click("[href='#install']")
    current_is(page, "Install")
