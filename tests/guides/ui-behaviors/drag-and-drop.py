NATIVE = "'moveBefore' in Element.prototype"
BREAK = {"grip.setPointerCapture(down.pointerId);": ""}
ORDER = "$$('b').map(name => name.textContent).join() === args[0]"


def check(page):
    row = round(page.rect("li")["height"])
    page.drag(".grip", 0, 2 * row, steps=1)
    page.until(ORDER, "Demo,Questions,Intro")
    page.until("$('#status').textContent === 'Intro is 3 of 3.'")
    assert page.js("String(getSelection())") == ""

    page.run("$('li:last-child button').focus()")
    page.press("enter", "enter", "enter")
    page.until(ORDER, "Intro,Demo,Questions")
    assert page.focused("[aria-label='Move up: Intro']")
    assert page.text("#status") == "Intro is 1 of 3."

    page.run(
        "const box = document.body.appendChild(document.createElement('dialog')); box.append($('ol')); box.showModal()"
    )
    page.actions().click_and_hold(page.find("li:last-child .grip")).move_by_offset(0, -row).perform()
    page.until(ORDER, "Intro,Questions,Demo")
    page.press("escape")
    page.until(ORDER, "Intro,Demo,Questions")
    page.actions().release().perform()
    assert page.js("$('dialog').open")
    assert page.js("!$('.dragging') && $$('li').every(item => !item.style.translate)")

    page.run("$('li').insertAdjacentHTML('beforeend', '<button id=edit>Edit</button>')")
    page.click("#edit")
    assert page.js(ORDER, "Intro,Demo,Questions")
    page.run("$('ol').style.cssText = 'height: 100px; overflow: auto'")
    page.actions().click_and_hold(page.find(".grip")).move_by_offset(0, 5).perform()
    page.until("$('.dragging').style.translate")
    held_at = page.rect(".dragging")["top"]
    page.run("$('ol').scrollTop = 15")
    page.actions().move_by_offset(0, 2).perform()
    page.wait(lambda: abs(page.rect(".dragging")["top"] - held_at - 2) < 1, "the item stays under the pointer")
    page.actions().release().perform()

    page.goto()
    page.run("$('li').insertAdjacentHTML('beforeend', '<ol><li>A</li><li><button data-step=-1>Up</button></li></ol>')")
    page.click("li li button")
    assert page.js("$$('li li').length") == 2, "a nested list keeps its items"

    page.actions().click_and_hold(page.find("#list > :last-child .grip")).move_by_offset(0, -4).perform()
    page.run("$('li').remove()")  # the starting index no longer exists
    page.press("escape")
    page.actions().release().perform()
    page.until("!$('.dragging') && $('#status').textContent === 'Questions is 2 of 2.'")

    page.goto()
    page.run("document.body.style.cssText = 'color: white; background: black'")
    assert page.style("#list li", "color") == "rgb(0, 0, 0)", "a page's pale text is lost on Canvas"

    page.goto()
    gutter = (0, 0, round(page.rect("li")["left"]), round(page.rect("ol")["bottom"]))
    numbers = page.screenshot().crop(gutter)
    page.click("[aria-label='Move up: Demo']")
    page.until(ORDER, "Demo,Intro,Questions")
    assert page.screenshot().crop(gutter) == numbers, "the list is still numbered 1, 2, 3"
