from eval.browser.styles import restyle

NATIVE = "CSS.supports('-webkit-line-clamp', '3')"
BREAK = {"-webkit-line-clamp: 3;": ""}
LINE = 24


def check(page):
    assert page.rect("#text")["height"] == 3 * LINE
    page.until("!$('#more').hidden")
    page.click("#more")
    assert page.rect("#text")["height"] > 5 * LINE
    page.frames()
    assert page.text("#more") == "Show less"
    page.press("enter")
    page.until("$('#more').textContent === 'Show more'")
    assert page.rect("#text")["height"] == 3 * LINE
    assert page.focused("#more")

    restyle(page, ".review", "max-inline-size", "none")
    restyle(page, ".review", "inline-size", "2000px")
    page.frames()
    assert page.focused("#more")
    page.click_at(5, 400)
    page.until("$('#more').hidden")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>#more { display: block }</style>')")
    assert not page.visible("#more")
    restyle(page, ".review", "inline-size", "300px")
    page.until("!$('#more').hidden")

    page.run("$('#text').innerHTML = 'One<br>two<br>three';")
    page.until("$('#more').hidden")
    page.run("$('#text').innerHTML += '<br>four';")
    page.until("!$('#more').hidden")

    page.run("$('#text').innerHTML += ' <a href=/more>cut link</a>'; $('#more').focus()")
    page.press("shift+tab")
    page.until("$('#more').textContent === 'Show less'")
    page.click("#more")
    assert page.text("#more") == "Show more" and page.js("$('#text').scrollTop") == 0

    page.run("$('#text').append(' more words'.repeat(600)); document.body.style.paddingBottom = '6000px'")
    page.click("#more")
    page.click("#more")
    page.wait(lambda: page.rect("#more")["top"] > -1, "Show less keeps its button on screen")

    page.run("$('#text').insertAdjacentHTML('afterbegin', '<a id=first href=#boots>Boots</a> '); scrollTo(0, 0)")
    page.click("#first")
    assert page.js("location.hash") == "#boots" and page.text("#more") == "Show more"
    page.run("$('#text').style.font = '24px/1 sans-serif'; $('#text').textContent = 'Short'")
    page.until("$('#more').hidden")

    page.run("$('#more').insertAdjacentHTML('afterbegin', '<svg class=icon width=8 height=8></svg>')")
    page.run("$('#more').click()")
    assert page.js("!!$('#more .icon')"), "the new text wiped the button's icon"

    page.goto()
    page.until("!$('#more').hidden")
    page.run("$('#text').style.font = '60px/0.8 sans-serif'; $('#text').textContent = 'Big'")
    page.until("$('#more').hidden")
    page.run("$('#text').innerHTML = 'a<br>b<br>c<br>d'")
    page.until("!$('#more').hidden")

    page.goto()
    page.run("$('style').append('@font-face { font-family: Wide; src: url(/wide.woff2); size-adjust: 200% }')")
    page.run("await import('/example.js?again')")  # the script runs after a page's fonts are declared
    page.run("$('#text').innerHTML = 'One<br>two<br>three, and a few more words'")
    page.until("$('#more').hidden")
    page.frames(3)
    restyle(page, "#text", "font-family", "Wide")
    page.wait(lambda: page.visible("#more"), "a button once a late font cuts the text")

    page.goto()
    page.run("document.body.append(document.createElement('dialog')); $('dialog').append($('.review'))")
    page.run("$('#text').insertAdjacentHTML('beforeend', ' <a href=/more>cut link</a>')")
    page.until("$('#more').hidden")
    page.run("$('dialog').insertAdjacentHTML('beforebegin', '<button id=open>Open</button>')")
    page.run("$('#open').onclick = () => $('dialog').showModal()")
    page.click("#open")  # after a click, the link's focus isn't :focus-visible
    page.frames(3)
    assert page.js("$('#text').scrollTop") == 0, "a dialog opens with the text scrolled to its cut link"
