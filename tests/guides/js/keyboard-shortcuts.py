NATIVE = "'key' in KeyboardEvent.prototype"
BREAK = {"path[0].matches": "event.target.matches"}


def saves(page, **init):
    """WebDriver can't switch layouts, so these events are synthetic."""
    return page.run(
        """$('[role=status]').textContent = '';
        document.body.dispatchEvent(new KeyboardEvent('keydown', {bubbles: true, ctrlKey: true, ...args[0]}));
        return $('[role=status]').textContent === 'Saved.'""",
        init,
    )


def check(page):
    page.click("textarea")
    page.press("/", "control+s")
    page.until("$('[role=status]').textContent === 'Saved.' && $('textarea').value === '/'")
    page.run("$('#save').focus()")
    page.run("$('#save').dispatchEvent(new KeyboardEvent('keydown', {bubbles: true, key: '/', altKey: true}))")
    assert page.focused("#save")
    page.press("/")
    page.until("document.activeElement.id === 'search' && $('#search').value === ''")

    page.run("""const host = document.body.appendChild(document.createElement('div'));
        host.attachShadow({mode: 'open'}).innerHTML = '<input aria-label="Inner">';
        (window.inner = host.shadowRoot.firstChild).focus()""")
    page.press("/")
    page.until("inner.value === '/'")

    page.run("""document.body.insertAdjacentHTML('beforeend', '<div contenteditable>a</div>');
        $('[contenteditable]').focus()""")
    page.press("/")
    page.until("$('[contenteditable]').textContent.includes('/')")
    if page.js("'EditContext' in window"):
        page.run("""const editor = document.body.appendChild(document.createElement('div'));
            Object.assign(editor, {id: 'editor', textContent: 'Code', editContext: new EditContext()}).focus()""")
        page.press("/")
        assert page.focused("#editor")
    page.run("$('#single').focus()")  # an input, but nobody types in it
    page.press("/")
    page.until("document.activeElement.id === 'search'")

    assert saves(page, key="S", code="KeyS") and saves(page, key="ы", code="KeyS")
    assert saves(page, key="\u0947", code="KeyS")  # Hindi: a mark, not a letter
    assert not saves(page, key="o", code="KeyS")  # Dvorak
    for extra in ("altKey", "shiftKey", "repeat", "isComposing"):
        assert not saves(page, key="s", code="KeyS", **{extra: True})

    page.click("#single")
    page.run("$('#save').focus()")
    page.press("/")
    assert not page.focused("#search") and page.js("$('#search').ariaKeyShortcuts") is None
    page.run("$('#single').checked = true; dispatchEvent(new Event('pageshow'))")  # as Back restores it
    assert page.js("$('#search').ariaKeyShortcuts") == "/"

    page.run("""const root = inner.getRootNode();
        root.innerHTML = '<dialog aria-label="Settings"><button>Close</button></dialog>';
        (window.modal = root.firstChild).showModal();
        $('[role=status]').textContent = '';
        modal.firstChild.dispatchEvent(
          new KeyboardEvent('keydown', {bubbles: true, composed: true, ctrlKey: true, key: 's'}));
        modal.close()""")
    assert page.text("[role=status]") == "", "nothing fires behind a modal in a shadow root"

    page.goto()
    page.run("$('#single').checked = false; await import('/example.js?late')")
    assert page.js("$('#search').ariaKeyShortcuts") is None, "a late script misses pageshow"

    page.goto()
    page.until("$('kbd').textContent")
    page.run("document.body.appendChild(document.createElement('dialog')).append($('#save'))")
    assert not saves(page, key="s"), "a closed dialog's button is out of reach"
    page.run("$('dialog').showModal()")
    assert saves(page, key="s"), "a button inside the open modal keeps its shortcut"
    page.run("$('dialog').close(); document.body.append($('#save')); $('#save').inert = true")
    assert not saves(page, key="s"), "an inert button is out of reach"
