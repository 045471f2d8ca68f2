NATIVE = "'interestForElement' in HTMLAnchorElement.prototype"
BREAK = {' interestfor="card"': ""}
WITHOUT = ["html.elements.a.interestfor", "css.properties.anchor-name"]
ADA, LIN = "[href='/people/ada']", "[href='/people/lin']"


def check(page, server):
    assert not any(request.path.endswith(".json") for request in server.requests)
    page.press("tab")
    page.until("$('#bio').textContent === 'Works on the compiler.'")
    page.press("tab")
    assert page.focused("#message")
    page.axe()
    page.press("escape")
    page.until("!$('#card').checkVisibility()")
    page.click_at(600, 400)
    page.hover(ADA)
    page.until("$('#card').checkVisibility()")
    page.hover(LIN)
    page.until("$('#bio').textContent === 'Designs the editor.' && $('#card').checkVisibility()")
    assert abs(page.rect("#card")["left"] - page.rect(LIN)["left"]) < 2
    page.run("$('#card').insertAdjacentHTML('beforeend', '<p><button>Follow</button> <button>Mute</button></p>')")
    page.click("#card button")
    page.click("#card button + button")  # focus leaves the first button while the pointer stays inside
    page.run("await new Promise(resolve => setTimeout(resolve, 500))")  # past the closing delay
    assert page.visible("#card")
    page.click_at(600, 400)
    page.until("!$('#card').checkVisibility()")
    assert not page.visible("#card")
    page.run("$('#card button').parentElement.remove()")

    page.run("$('p').innerHTML = $$('[data-preview]').map(link => link.outerHTML).join(' and ')")
    page.hover(ADA)
    page.until("$('#bio').textContent === 'Works on the compiler.' && $('#card').checkVisibility()")
    page.run("$('p').style.marginTop = 'calc(100vh - 180px)'")
    page.click_at(600, 100)
    page.until("!$('#card').checkVisibility()")
    page.hover(ADA)
    page.until("$('#bio').textContent === 'Works on the compiler.' && $('#card').checkVisibility()")
    page.run("$('#bio').textContent = 'A long story. '.repeat(20) + 'w'.repeat(60)")
    page.run("$('p').style.whiteSpace = 'nowrap'")
    assert page.js("$('#card').scrollWidth <= $('#card').clientWidth"), "the preview wraps wherever its link is"
    page.until("$('#card').getBoundingClientRect().bottom <= innerHeight")
    page.run("$('#bio').textContent = 'A long story. '.repeat(200)")
    page.until("(({top, bottom}) => top >= 0 && bottom <= innerHeight)($('#card').getBoundingClientRect())")
    page.click(ADA)
    page.wait(lambda: page.driver.current_url.endswith("/people/ada"))
    page.find("#card")

    page.goto()
    page.run("$('p').style = 'font-style: italic; text-transform: uppercase'; $(args[0]).href = '/people/ada/'", ADA)
    page.click_at(600, 400)
    page.hover("[href='/people/ada/']")
    page.until("$('#card').checkVisibility()")
    assert page.js("$('#message').pathname") == "/people/ada/message"
    assert (page.style("#bio", "font-style"), page.style("#bio", "text-transform")) == ("normal", "none")

    page.run("$(args[0]).innerHTML = ' <img src=lin.png alt=Lin width=24 height=24> '", LIN)
    page.click_at(600, 400)
    page.until("!$('#card').checkVisibility()")
    page.hover(LIN)
    page.until("$('#name').textContent === 'Lin'")

    page.goto()
    page.run("""const dialog = document.createElement('dialog');
        dialog.append($('p'), $('#card'));
        document.body.append(dialog);
        dialog.showModal();""")
    page.click_at(5, 5)
    page.hover(LIN)
    page.until("$('#name').textContent === 'Lin' && $('#card').checkVisibility()")
    page.press("escape")
    page.until("!$('#card').checkVisibility()")
    assert page.js("$('dialog').open"), "Esc closed the dialog along with the card"

    page.hover(ADA)
    page.until("$('#name').textContent === 'Ada' && $('#card').checkVisibility()")
    page.run("$('#card').hidePopover(); $('dialog > p').textContent = 'Not reviewed yet.'")
    page.press("escape")
    page.until("!$('dialog').open")  # the removed link no longer claims Esc


fallback = check
