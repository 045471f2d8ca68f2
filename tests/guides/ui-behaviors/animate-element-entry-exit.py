from eval.browser.animations import held, seek

# No feature query tells whether `display` itself can be transitioned.
NATIVE = """(() => {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.style.transition = 'display 9s allow-discrete';
  probe.offsetTop;
  probe.style.display = 'none';
  const kept = getComputedStyle(probe).display === 'block';
  probe.remove();
  return kept;
})()"""
BREAK = {"@starting-style": "@media print"}


def fades_on_click(page, button, target):
    with held(page):
        page.click(button)
        seek(page, 0.5)
        return page.visible(target) and 0 < float(page.style(target, "opacity")) < 1


def check(page):
    assert fades_on_click(page, "#help", "#hint")
    if page.native:
        assert fades_on_click(page, "#help", "#hint")
    else:
        page.click("#help")
    assert page.style("#hint", "display") == "none" and page.js("$('#hint').inert")
    assert fades_on_click(page, "#help", "#hint")

    assert fades_on_click(page, "#add", "li")
    page.axe()
    assert fades_on_click(page, "li button", "li")
    page.until("!$('li')")
    assert page.focused("#add")

    page.click("#add")
    page.run("for (const part of $$('li, li *')) part.animate({color: 'navy'}, {duration: 900, iterations: Infinity})")
    page.run("$('li button').click()")
    page.until("!$('li')")

    page.run("for (let i = 0; i < 3; i++) $('#add').click(); $$('li button')[1].click()")
    page.until("$$('li').length === 2")
    assert page.focused("li:last-child button")

    page.goto()
    page.run("$('#row').content.firstElementChild.insertAdjacentHTML('beforeend', '<button>Snooze</button>')")
    page.run("$('#add').click(); $('#add').click(); $('li button').focus()")
    page.press("enter")
    page.until("$$('li').length === 1")
    assert page.focused("li button"), "focus goes to the next row, not to this row's second button"

    page.run("$('#add').click(); $('#add').click(); $$('li')[1].hidden = true; $('li button').click()")
    assert page.focused("li:last-child button"), "focus skips a row that a filter hides"
    page.until("!document.getAnimations().length")  # or axe measures the contrast of a fading row

    page.run("""
      $('#row').content.firstElementChild.insertAdjacentHTML('afterbegin', '<button id=edit>Edit</button>');
      $('#add').click();
      $('#edit').click();
    """)
    assert not page.js("$('#edit').closest('li').inert"), "another button removes the row"
    page.run("$('#edit').closest('li').querySelector('.done').click()")
    page.until("!$('#edit') && !document.getAnimations().length")
