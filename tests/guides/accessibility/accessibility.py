NATIVE = "'ariaNotify' in document"
BREAK = {"next.focus();": ""}
ADD_ITEM = """$('#basket').innerHTML = '<li data-name="Rice"><button class="remove">Remove rice</button></li>'"""
MESSAGE = "Green tea removed."
WATCH = "const notify = document.ariaNotify.bind(document); document.ariaNotify = text => notify(window.said = text)"


def check(page):
    assert page.rect("a")["width"] <= 1
    page.press("tab")
    assert page.rect("a")["width"] > 50
    page.press("enter")
    page.until("location.hash === '#main'")
    page.press("tab")
    assert page.focused("button")
    assert page.style("button", "outline-width") == "3px"
    assert page.find("button").accessible_name.split() == ["Remove", "green", "tea"]
    assert page.rect("nav a")["height"] >= 24
    page.axe()
    page.run("$('button').style = 'color: white; background: navy'")
    assert page.style("button", "outline-color") == "rgb(0, 0, 0)"
    if page.native:
        page.run(WATCH)
    page.press("enter")
    assert page.focused("h1")
    assert page.js("[window.said ?? '', $('#status').textContent]") == ([MESSAGE, ""] if page.native else ["", MESSAGE])

    page.run(ADD_ITEM)
    page.click(".remove")
    assert page.js("window.said ?? $('#status').textContent") == "Rice removed."

    page.goto()
    page.run(
        "$('#basket').style = 'height: 200px; overflow: auto'; $('#basket').innerHTML = $('li').outerHTML.repeat(100)"
    )
    assert page.js("$('html').scrollHeight <= innerHeight"), "hidden text stays inside a scrolling list"

    page.run("$('#basket').style = ''; $('main').style = 'height: 300px; overflow: auto'")
    assert page.js("$('html').scrollHeight <= innerHeight"), "the status stays inside a scrolling main"
    page.click("li:nth-child(50) .remove")
    assert page.focused("li:nth-child(50)") and page.js("$('main').scrollTop") > 500

    page.goto()
    page.run("$('nav').style = 'position: fixed; inset: 0 0 auto; height: 60px; z-index: 10; background: white'")
    page.run("$('body').style = 'display: grid; grid-template-columns: 200px 1fr'")
    main = page.rect("main")
    page.press("tab")
    assert page.js("document.elementFromPoint(30, 16) === $('.skip-link')"), "a fixed header covers the skip link"
    assert page.rect("main") == main, "the skip link takes a cell of the page's grid"

    page.run("$('nav').style = ''; $('nav').classList.add('visually-hidden'); $('nav a').focus()")
    assert page.rect("nav")["width"] > 50, "a focused link stays hidden inside a hidden wrapper"

    page.goto()
    page.run("$('.remove').outerHTML = `<ul><li>${$('.remove').outerHTML}</li></ul>`")
    page.click(".remove")
    assert page.js("$('#basket').children.length") == 0, "a button in a nested list of actions leaves its item"
