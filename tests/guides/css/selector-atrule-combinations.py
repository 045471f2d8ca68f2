from eval.browser.styles import restyle

NATIVE = "CSS.supports('selector(&)')"
BREAK = {'&[data-rows="inline"] { --inline-rows: on; }': ""}


def inline(page):
    return page.rect("li a")["top"] == page.rect("li span")["top"]


def choose(page, key, value):
    page.press(key)
    page.until("$('.files').dataset.rows === args[0]", value)


def check(page):
    assert inline(page)
    page.press("tab")
    choose(page, "arrow_down", "inline")
    choose(page, "arrow_down", "stacked")
    assert not inline(page)
    page.resize(600)
    choose(page, "arrow_up", "inline")
    assert inline(page)
    choose(page, "arrow_up", "auto")
    assert not inline(page)

    page.hover("li")
    page.until("getComputedStyle($('li')).backgroundColor === 'rgba(128, 128, 128, 0.2)'")

    restyle(page, "li", "--tight", "var(--on) 0.25rem")
    restyle(page, "li", "padding-block", "var(--tight, 0.75rem)")
    for flag, padding in (("initial", "12px"), (" ", "4px")):
        page.run("$('.files').style.cssText = `--on:${args[0]};`;", flag)
        assert page.style("li", "padding-top") == padding

    page.run("$('li').hidden = true")
    assert not page.visible("li")

    page.run("$('li:last-child a').textContent = 'x'.repeat(200)")
    assert page.js("$('.files').scrollWidth <= $('.files').clientWidth")

    page.run("""
      $('li').remove();
      $('.files').dataset.rows = 'inline';
      $('li a').textContent = 'Roadmap for the second half of the year';
      $('li span').textContent = 'Edited by somebody. '.repeat(15);
      $('li').insertAdjacentHTML('beforeend', '<button>Delete</button>');
    """)
    assert page.rect("li a")["width"] > 150, "a long note doesn't crush the name"
    assert page.rect("li button")["top"] == page.rect("li a")["top"], "a third item stays on the line"

    page.goto()
    page.run("$('#rows').value = 'stacked'; await import('/example.js?late')")
    assert page.js("$('.files').dataset.rows") == "stacked", "an early choice is lost"

    page.goto()
    page.run("$('.files').dataset.rows = 'inline'")
    height = page.rect(".files")["height"]
    page.run("$('.files').style.inlineSize = 'fit-content'")
    assert page.rect(".files")["height"] == height, "rows wrap in a box sized by its content, such as a dialog"
