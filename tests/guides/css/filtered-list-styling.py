NATIVE = "CSS.supports('selector(:nth-child(1 of a))')"
BREAK = {"even of :not([hidden], template))": "even)"}
STRIPED = "[...$('.striped').children].filter(li => !li.hidden && getComputedStyle(li).backgroundColor.includes('128'))"


def check(page):
    if not page.native:
        assert page.style(".striped > :last-child", "border-top-width") == "1px"
        return
    assert page.js(f"{STRIPED}.map(li => li.textContent)") == ["Cherries"]
    page.run("$('.striped > li').hidden = true")
    assert page.js(f"{STRIPED}.map(li => li.textContent)") == ["Dates"]

    page.run("$('.striped').prepend(document.createElement('template'))")
    assert page.js(f"{STRIPED}.map(li => li.textContent)") == ["Dates"]
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>.chosen { background: yellow }</style>')")
    page.run("$('.striped > :last-child').className = 'chosen'")
    assert page.style(".chosen", "background-color") == "rgb(255, 255, 0)"
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>.striped > .row { display: flex }</style>')")
    page.run("$('li[hidden]').className = 'row'")
    assert not page.visible("li[hidden]")
