NATIVE = "'ariaCurrent' in Element.prototype"
BREAK = {"const url = new URL(location.href);": "const url = new URL(location.origin);"}


def shows(page, labels, current):
    page.until("$$('li').map(item => item.textContent).join(' ') === args[0]", labels)
    assert page.js("$$('[aria-current]').map(link => link.textContent)") == [current]


def check(page):
    page.goto("/?status=open&page=4")
    shows(page, "Previous 1 2 3 4 5 … 20 Next", "4")
    page.click("[rel=next]")
    page.wait(lambda: page.driver.title == "Orders, page 5 of 20")
    shows(page, "Previous 1 … 4 5 6 … 20 Next", "5")
    assert page.js("location.search") == "?status=open&page=5"
    page.driver.back()
    page.wait(lambda: page.driver.title == "Orders, page 4 of 20")
    page.goto("/?page=abc")
    shows(page, "1 2 … 20 Next", "1")
    page.goto("/?page=999")
    shows(page, "Previous 1 … 19 20", "20")

    page.run("$('[rel=prev]').insertAdjacentHTML('afterbegin', '<svg width=16 height=16></svg>')")
    assert page.rect("svg")["left"] == page.rect("[rel=prev]")["left"], "an icon sits above the word"
