NATIVE = "'referenceTarget' in ShadowRoot.prototype"
BREAK = {", referenceTarget: 'field'": ""}


def check(page):
    field = page.js("$('search-box').shadowRoot.querySelector('input')")
    page.click("label")
    page.until("$('search-box').shadowRoot.activeElement?.id === 'field'")
    assert field.accessible_name == "Find a file"
    page.run("document.activeElement.blur(); $('search-box').focus();")
    page.press("a")
    assert field.get_property("value") == "a"
    score = page.find("star-score")
    assert score.aria_role in ("img", "image")
    assert score.accessible_name == "4 out of 5 stars"
    page.run("$('star-score').setAttribute('value', 2.5);")
    page.wait(lambda: score.accessible_name == "2.5 out of 5 stars")
    page.run("document.body.append(Object.assign(document.createElement('star-score'), {id: 'unrated'}))")
    page.wait(lambda: page.find("#unrated").accessible_name == "0 out of 5 stars")

    page.run("""
      $('search-box').shadowRoot.prepend(Object.assign(document.createElement('button'), {textContent: 'Filter'}));
      document.activeElement.blur();
    """)
    page.click("label")
    page.until("$('search-box').shadowRoot.activeElement?.id === 'field'")

    page.run("""
      $('label').insertAdjacentHTML('beforeend', '<span aria-hidden="true">*</span><span hidden>Error</span>');
    """)
    page.run("$('search-box').replaceWith($('search-box').cloneNode())")
    field = page.js("$('search-box').shadowRoot.querySelector('input')")
    page.wait(lambda: field.accessible_name.strip() == "Find a file", "the label's hidden parts stay out of the name")

    page.goto()
    field = page.js("$('search-box').shadowRoot.querySelector('input')")
    assert field.accessible_name == "Find a file"
    page.run("$('label').textContent = 'Find a folder'")
    page.wait(lambda: field.accessible_name == "Find a folder", "the name follows the label")
