NATIVE = "'cellIndex' in HTMLTableCellElement.prototype"
BREAK = {"cell.tabIndex = -1;": "cell.tabIndex = 0;"}


def after(page, *keys):
    page.press(*keys)
    return page.js("document.activeElement.matches('th, td') && document.activeElement.textContent")


def check(page):
    page.run("document.body.append(Object.assign(document.createElement('button'), {textContent: 'After'}))")
    assert after(page, "tab") == "40"
    assert after(page, "arrow_down", "arrow_down", "arrow_right") == "650"
    assert after(page, "control+home") == "Item"
    assert after(page, "page_down", "end", "enter", "7", "arrow_left", "1", "enter") == "17"
    page.press("f2")
    page.js("$('input').dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', keyCode: 229}))")
    assert page.focused("input"), "the Enter that confirms an IME candidate ended the edit"
    assert after(page, "5", "escape") == "17"
    page.press("enter", "x", "enter")
    assert page.focused("input[aria-label='Nuts, Depot']")
    page.axe()
    page.press("backspace", "3", "tab")
    assert page.focused("button")
    assert after(page, "shift+tab") == "3"

    page.actions().double_click(page.find("td")).perform()
    page.press("8")
    page.click("button")
    assert page.js("$$('td').map(cell => cell.textContent)") == ["8", "900", "25", "3"]

    page.run("""
        $('tbody').insertAdjacentHTML('beforeend', '<tr><th scope="row">Pins</th><td>1</td><td>2</td></tr>');
        $('tbody tr').remove();
    """)
    assert after(page, "shift+tab") == "25", "the Tab stop left with its row"
    assert after(page, "arrow_down") == "1"

    page.run("document.activeElement.ariaReadOnly = 'true'; document.activeElement.nextSibling.textContent = ' 2 '")
    assert after(page, "enter") == "1", "a read-only cell opened an editor"
    assert after(page, "arrow_right", "enter", "enter") == " 2 ", "spaces made the value invalid"

    page.run("document.activeElement.innerHTML = '<button>Delete</button>'")
    assert after(page, "enter") == "Delete" and page.visible("td button"), "an editor replaced a cell's button"

    page.run("document.activeElement.innerHTML = '<input aria-label=Note value=ab>'")
    page.click("td input")
    page.press("home", "arrow_right", "x")
    assert page.js("$('td input').value") == "axb", "the grid took a field's keys"

    page.run("$('tbody th').textContent = 'Sechskantschraubenmutter'")
    assert page.js("$('tbody th').scrollWidth <= $('tbody th').offsetWidth"), "a long word covers the next cell"

    page.goto()
    page.run("window.filteredOut = $('tbody tr'); filteredOut.remove()")
    page.run("$('tbody').prepend(filteredOut)")
    assert page.js("$$('td').filter(cell => cell.tabIndex === 0).length") == 1, "a row came back as a Tab stop"

    page.run("$('td').innerHTML = '<strong>40</strong>'; $('td').focus()")
    assert after(page, "enter", "5", "escape") == "40" and page.visible("td strong"), "Esc lost the cell's markup"

    page.goto()
    page.run("$('tbody').append($('tbody tr').cloneNode(true))")
    assert page.js("$$('td').filter(cell => cell.tabIndex === 0).length") == 1, "a cloned row is a Tab stop"

    for control in ("<textarea aria-label=Note></textarea>", "<details><summary>More</summary></details>"):
        page.run("$('td').innerHTML = args[0]; $('td').focus()", control)
        page.press("enter")
        assert page.js("!$('td input')"), f"an editor replaced {control}"

    page.goto()
    page.run("""const box = document.body.appendChild(document.createElement('div'));
        box.style.cssText = 'width: 300px; overflow: auto';
        box.append($('.sheet'));
        $('.sheet').style.inlineSize = '384px';
        $('td').focus();""")
    assert after(page, "arrow_right") == "900"
    assert page.rect("td:focus")["right"] <= page.rect("div:has(> .sheet)")["right"] + 1, "its value is out of view"

    page.run("""const filled = $('.sheet'), empty = filled.cloneNode();
        filled.replaceWith(empty);
        await import('/example.js?empty');
        empty.append(...filled.children);""")
    page.click("td")
    assert after(page, "arrow_down") == "25", "a table that started empty has no keys"

    page.goto()
    height = page.rect(".sheet")["height"]
    page.click("td")
    page.press("enter")
    assert page.focused("td input")
    assert abs(page.rect(".sheet")["height"] - height) < 1, "the editor moves what is below the grid"

    page.goto()
    page.run("document.body.appendChild(document.createElement('dialog')).append($('.sheet')); $('dialog').showModal()")
    assert page.rect("dialog")["width"] < page.rect(".sheet")["width"] + 60, "the grid stretches a dialog"
    page.run("$('.sheet').style.minInlineSize = '1200px'")  # as the guide advises for more columns
    assert page.rect(".sheet")["width"] > 1190

    page.goto()
    page.run("document.body.appendChild(document.createElement('fieldset')).append($('.sheet'))")
    page.run("$('fieldset').disabled = true; $('td').focus()")
    page.press("enter")
    assert page.text("td") == "40", "a disabled editor, which can't be closed, replaced the value"

    page.goto()
    page.run("$('td').innerHTML = args[0]; $('td').focus()", "<strong>4</strong>\n000")
    assert after(page, "enter", "escape") == "4\n000", "Esc saved the text without its line break"
