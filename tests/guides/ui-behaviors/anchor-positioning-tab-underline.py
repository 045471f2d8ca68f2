from PIL import ImageChops

from eval.browser.animations import held, seek

NATIVE = "CSS.supports('anchor-scope', '--a')"
BREAK = {"{ anchor-name: --selected; }": "{ }"}


def line_edges(page):
    red, _, blue = page.screenshot().split()
    box = ImageChops.subtract(blue, red).point(lambda value: 255 * (value > 250)).getbbox()
    assert box, "no line is painted"
    return box[0], box[2]


def underlines(page, tab):
    left, right = line_edges(page)
    box = page.rect(tab)
    return abs(left - box["left"]) < 2 and abs(right - box["right"]) < 2


def label_top(page, tab):
    return page.run(
        "const range = new Range(); range.selectNodeContents($(args[0])); return range.getBoundingClientRect().top", tab
    )


def check(page):
    page.run("$('.tabs').style.cssText = 'color: blue; -webkit-text-fill-color: black'")  # only the line turns blue
    page.wait(lambda: underlines(page, "#t1"))
    with held(page):
        page.click("#t2")
        if page.native and page.engine != "firefox":  # Firefox places anchored boxes but doesn't animate them
            seek(page, 0.3)
            assert page.rect("#t1")["left"] + 5 < line_edges(page)[0] < page.rect("#t2")["left"] - 5
    assert underlines(page, "#t2")
    page.press("arrow_right")
    page.run("$('#t1').textContent = 'A much longer label'")
    page.wait(lambda: underlines(page, "#t1"))

    page.run("""
      const tabs = [3, 4, 5].map(n => `<button role="tab" id="t${n}" aria-controls="p${n}">Tab ${n}</button>`);
      const panels = [3, 4, 5].map(n => `<p role="tabpanel" id="p${n}" aria-labelledby="t${n}">Panel</p>`);
      document.body.insertAdjacentHTML(
        'beforeend', `<div class="tabs" role="tablist" dir="rtl">${tabs.join('')}</div>${panels.join('')}`);
    """)
    page.click("#t3")
    page.press("arrow_left")
    assert page.js("$$('[aria-selected=true]').map(tab => tab.id)") == ["t1", "t4"]
    page.run("$('#t5').disabled = true")
    page.press("arrow_left")
    assert page.focused("#t3[aria-selected=true]")

    page.run("""
      const style = document.head.appendChild(document.createElement('style'));
      const rules = [...document.styleSheets].flatMap(sheet => [...sheet.cssRules]);
      style.textContent = [...rules.find(rule => rule.conditionText?.startsWith('not')).cssRules]
        .map(rule => rule.cssText).join('');
    """)
    assert page.style("#t1", "border-bottom-width") == "3px"
    assert label_top(page, "#t1") == label_top(page, "#t2"), "the fallback shifts the selected label"
