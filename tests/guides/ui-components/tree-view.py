NATIVE = "'checkVisibility' in Element.prototype"
BREAK = {"[aria-expanded=false] > [role=group] { display: none; }": ""}


def after(page, *keys):
    page.press(*keys)
    return page.js("document.activeElement.firstElementChild.textContent")


def check(page):
    assert page.js("$$('[role=treeitem]').map(item => item.ariaSelected)") == ["false"] * 4
    assert after(page, "tab", "arrow_down") == "README.md"
    assert after(page, "home", "arrow_right") == "src"
    assert after(page, "arrow_right") == "app.js"
    assert after(page, "arrow_down", "enter") == "style.css"
    page.axe()
    assert page.find("[aria-expanded]").accessible_name.strip() == "src"
    assert after(page, "r") == "README.md"
    assert page.text("[aria-selected=true]") == "style.css"
    assert after(page, "arrow_up", "arrow_left", "arrow_left") == "src"
    assert not page.visible("[role=group]")
    assert after(page, "end") == "README.md"
    page.click("span")
    assert page.visible("[role=group]")
    assert page.js("$$('[tabindex=\"0\"]').map(item => item.firstElementChild.textContent)") == ["src"]

    page.run("$('[role=group]').innerHTML = '<li role=treeitem><span><span id=icon>#</span>late.js</span></li>'")
    assert after(page, "arrow_right") == "#late.js"
    page.click("#icon")
    assert page.js("$('[role=group] li').ariaSelected") == "true"
