NATIVE = "'focusGroup' in HTMLElement.prototype"
BREAK = {' focusgroup="tablist nomemory"': ""}


def shown(page):
    return page.js("$$('[aria-selected=true], [role=tabpanel]').filter(e => e.checkVisibility()).map(e => e.id)")


def check(page):
    page.press("tab", "arrow_right")
    assert shown(page) == ["t2", "p2"]
    page.press("tab")
    assert page.focused("#p2")
    page.press("shift+tab")
    assert page.focused("#t2")
    page.press("home", "arrow_left")
    assert shown(page) == ["t3", "p3"]
    page.click("#t1")
    assert shown(page) == ["t1", "p1"]

    page.js("document.body.style.width = '200px'")
    assert page.rect("#t3")["right"] > 250
    page.press("end")
    page.until("$('#t3').getBoundingClientRect().right < 210")

    page.run("""
        const form = Object.assign(document.createElement('form'), {onsubmit: () => !(window.submitted = true)});
        form.append(...$$('[role=tablist], [role=tabpanel]'));
        document.body.append(form);
        const tab = Object.assign($('#t1').cloneNode(true), {id: 't4'});
        tab.setAttribute('aria-controls', 'p4');
        $('#t3').after(tab);
        $('#p3').after(Object.assign($('#p3').cloneNode(true), {id: 'p4'}));
    """)
    page.click("#t4")
    assert shown(page) == ["t4", "p4"] and not page.js("window.submitted")

    page.run("$('#t2').disabled = $('#t3').hidden = true; $('#t1').focus()")
    page.press("arrow_right")
    assert shown(page) == ["t4", "p4"], "arrows stop at a disabled or hidden tab"

    page.run(
        "document.body.insertAdjacentHTML('beforeend', '<p role=tablist><button role=tab id=other>A</button></p>')"
    )
    assert page.style("#other", "padding") != page.style("#t1", "padding"), "another widget's tab is restyled"

    page.run("""
        $('form').style.cssText = 'display: flex; flex-direction: column; height: 300px';
        $('#p4').style.cssText = 'height: 3000px; overflow: auto';
    """)
    assert page.rect(".tab-list")["height"] >= 40, "a flex column squashes the list"
    page.run("""
        $('form').style.cssText = '';
        scrollTo(0, 900);
        $('#t4').dispatchEvent(new FocusEvent('focusin', {bubbles: true}));
    """)
    assert page.js("Math.round(scrollY)") == 900, "returning to the window loses the reader's place"

    page.goto()
    page.run("""
        $('#t1').ariaSelected = 'false';
        $('#t3').ariaSelected = 'true';
        await import(location.origin + '/example.js?again');
    """)
    assert shown(page) == ["t3", "p3"], "the markup's selection is lost"

    page.goto()
    page.run("""
        $('#p2').style.display = 'grid';
        $('#t2').style.display = 'none';
        $('#t3').style.marginLeft = '3000px';
        $('#t3').insertAdjacentHTML('beforeend', '<span style="position: absolute">New</span>');
    """)
    assert shown(page) == ["t1", "p1"], "a grid panel ignores hidden"
    assert page.js("document.documentElement.scrollWidth") < 2000, "positioned text escapes the list"
    page.press("tab")
    assert page.focused("#t1"), "the scrolling list is a Tab stop"
    page.press("arrow_right")
    assert page.focused("#t3")

    page.goto()
    page.click("#t2")
    strip = page.rect(".tab-list")
    page.click_at(int(strip["right"]) - 10, int(strip["top"]) + 10)
    assert page.focused("#t2"), "a click beside the tabs leaves focus on the list"
    page.run("""
        const dialog = document.body.appendChild(document.createElement('dialog'));
        dialog.append(...$$('[role=tablist], [role=tabpanel]'));
        dialog.showModal();
    """)
    page.press("arrow_right")
    assert shown(page) == ["t3", "p3"], "the arrows are dead in a dialog"
