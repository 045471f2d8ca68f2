NATIVE = "CSS.supports('text-autospace', 'normal')"
BREAK = {"writing-mode: vertical-rl; ": ""}


def check(page):
    assert page.rect("ruby")["top"] > page.rect(".upright")["top"] + 10
    assert page.rect("rt")["right"] > page.rect(".upright")["right"]
    assert page.rect(".upright")["height"] < 20
    assert "sesame" in page.style(".vertical-text em", "text-emphasis-style")
    page.run("$('p').append('長い文章。'.repeat(200)); $('p').tabIndex = 0")
    assert page.rect(".upright")["right"] <= page.js("innerWidth"), "long text still starts on screen"
    height = page.rect(".vertical-text")["height"]
    page.run("document.body.style.cssText = 'display: flex; flex-direction: column; height: 10px'")
    assert page.rect(".vertical-text")["height"] == height
    page.run("document.body.style.cssText = 'display: flex'; document.body.append('A sidebar')")
    assert page.js("document.documentElement.scrollWidth <= innerWidth"), "it shares a row"

    page.goto()
    page.run("document.body.style.display = 'flex'; document.body.append('An article beside it. '.repeat(50))")
    assert page.js("$('p').scrollWidth <= $('p').clientWidth"), "a long neighbour hides none of a short text"
