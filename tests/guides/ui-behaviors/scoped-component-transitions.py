from eval.browser.animations import held, seek

NATIVE = "'startViewTransition' in Element.prototype"
BREAK = {"else scope.startViewTransition": "else document.startViewTransition"}
ANIMATING = "$$('.board').map(board => document.getAnimations().some(a => a.effect.target === board))"


def check(page):
    with held(page):
        page.click(".widget:first-of-type button")
        page.until("$('.board').textContent === 'BoCyAda'")
        if page.native:
            seek(page, 0.3)
            assert page.js(ANIMATING) == [True, False]
        page.click(".widget:last-of-type button")
        page.until("$$('.board')[1].textContent === 'EliFayDev'")
        page.wait(lambda: page.js(ANIMATING) == [page.native, page.native])
        page.click(".widget:first-of-type button")
        page.until("$('.board').textContent === 'CyAdaBo'")
    page.until("$$('.board').every(board => !board.activeViewTransition)")

    page.run("$('.board').replaceChildren(); $('button').click(); await $('.board').activeViewTransition?.finished")
    assert page.text(".board") == ""

    page.goto()
    page.run("""
      $('.widget').replaceWith($('.widget').cloneNode(true));  // without its listener
      $('.widget').insertAdjacentHTML('afterbegin', '<button>Edit</button>');
      await import('/example.js?again');
    """)
    page.click(".advance")
    page.until("$('.board').textContent === 'BoCyAda' && !$('.board').activeViewTransition")

    page.goto()
    page.run("$('style').append('li { margin-block: 1rem; }')")
    at_rest = page.rect(".widget:last-of-type")["top"]
    with held(page):
        page.click(".advance")
        page.until("$('.board').textContent === 'BoCyAda'")
        assert page.rect(".widget:last-of-type")["top"] == at_rest, "the page jumps during the transition"
