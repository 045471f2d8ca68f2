from selenium.webdriver import Keys

NATIVE = "'checkVisibility' in Element.prototype"
BREAK = {".file-tree li[aria-expanded=false] > [role=group] { display: none; }": ""}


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

    page.run("""$('[role=tree]').insertAdjacentHTML('beforeend',
        '<li role=treeitem><span>My Music</span></li><li role=treeitem><span>My Pictures</span></li>')""")
    page.actions().pause(0.6).send_keys("my p").perform()
    assert after(page) == "My Pictures"
    assert page.text("[aria-selected=true]") == "#late.js", "a space in a typed name selected an item"
    page.actions().pause(0.6).send_keys(" ").perform()
    assert page.text("[aria-selected=true]") == "My Pictures"

    page.run("""document.body.insertAdjacentHTML('beforeend', `
        <button aria-expanded=true><span id=menu>Menu</span></button>
        <div role=tablist><button role=tab aria-selected=true><span id=tab>Tab</span></button></div>`)""")
    assert page.style("#menu", "content", "::before") == "none", "the tree's sign is on another widget"
    assert page.style("#tab", "font-weight") == "400", "the tree's selection style is on another widget"

    page.run("$('[role=tree]').insertAdjacentHTML('beforeend', '<li role=treeitem><span> Work </span></li>')")
    page.actions().pause(0.6).send_keys("w").perform()
    assert after(page) == " Work "

    page.run("""
        $('[role=group]').innerHTML = '<li role=treeitem><span>file</span></li>'.repeat(100);
        $('#files').insertAdjacentHTML('beforebegin', '<button id=before style="margin-bottom: 200vh">Before</button>');
    """)
    page.press("home")
    page.run("$('#before').focus()")
    page.press("tab")
    assert page.focused("#files > li") and page.rect("#files span")["top"] > -1, "Tab hides a long folder's label"

    page.goto()
    page.run("$('#files').style.cssText = 'height: 30px; overflow: auto'; $('[role=group] li').hidden = true")
    page.press("tab")
    assert page.focused("#files > li"), "the scrolling tree is a Tab stop"
    assert after(page, "arrow_right", "arrow_right") == "style.css", "Right stops at a filtered-out child"
    page.run("$('#files').focus()")
    assert after(page) == "style.css"

    page.goto()
    page.run("$('#files > li:last-child > span').textContent = 'Été.md'")
    page.press("tab")
    assert after(page, "e") == "Été.md", "type-ahead misses an accented name"

    page.run("$('#files').style.width = '200px'; $('span').textContent = 'user_profile_settings.component.spec.ts'")
    assert page.js("$('#files').scrollWidth <= $('#files').clientWidth"), "a long name spills out of a sidebar"

    page.goto()
    page.run("""for (const name of ['Aaron', 'Adam', 'Arthur'])
        $('#files').insertAdjacentHTML('beforeend', `<li role=treeitem><span>${name}</span></li>`)""")
    page.press("tab")
    for keys, name in (("aaron", "Aaron"), ("aaa", "Arthur")):
        page.actions().send_keys(Keys.HOME, keys).perform()
        assert after(page) == name
    page.actions().send_keys(Keys.HOME, "a", Keys.ARROW_DOWN, " ").perform()
    assert page.text("[aria-selected=true]") == "Adam", "a space after an arrow counts as typing"
