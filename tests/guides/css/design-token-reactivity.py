from eval.browser.styles import without

NATIVE = """(() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html { --probe: 1 } @container style(--probe: 1) { body { --matched: 1 } }');
  document.adoptedStyleSheets = [sheet];
  const matched = getComputedStyle(document.body).getPropertyValue('--matched');
  document.adoptedStyleSheets = [];
  return matched;
})()"""
BREAK = {"--density: compact; ": ""}


def one_line(page, message):
    return page.rect(f"{message} b")["top"] == page.rect(f"{message} span")["top"]


def check(page):
    roomy, promo = page.rect(".message")["height"], page.rect(".promo .message")["height"]
    assert not one_line(page, "#inbox > .message")
    assert (promo > roomy) == page.native

    page.press("tab", "arrow_down")
    page.until("$('#inbox').dataset.density === 'compact'")
    assert one_line(page, "#inbox > .message") == page.native
    assert page.rect(".promo .message")["height"] == promo

    without(page, "style(")
    assert not one_line(page, "#inbox > .message")
    assert page.rect(".message")["height"] < roomy

    page.run("delete $('#inbox').dataset.density")
    assert page.rect(".message")["height"] == roomy

    page.run("$('#inbox').style.width = '300px'; $('.message span').textContent = 'Northwind'.repeat(10)")
    assert page.js("$('#inbox').scrollWidth") == 300
    page.run("$('.message').hidden = true")
    assert not page.visible(".message")

    page.goto()
    page.run("$('#density').value = 'compact'; await import('/example.js?late')")
    assert page.js("$('#inbox').dataset.density") == "compact", "an early choice is lost"

    page.goto()
    page.run("const form = document.createElement('form'); $('label').before(form); form.append($('label'))")
    page.run("$('#density').value = 'compact'; await import('/example.js?in-form'); $('form').reset()")
    page.until("$('#inbox').dataset.density === 'comfortable'")
