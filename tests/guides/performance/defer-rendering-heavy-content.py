NATIVE = "CSS.supports('content-visibility', 'auto')"
BREAK = {"content-visibility: auto;": ""}
RENDERED = "$(args[0]).checkVisibility({contentVisibilityAuto: true})"
LAST_LINK = "article:last-child a"


def check(page):
    page.frames()
    assert page.js(RENDERED, "a")
    assert page.js(RENDERED, LAST_LINK) != page.native
    assert page.rect("article:last-child")["height"] == 160
    page.run("$(args[0]).focus();", LAST_LINK)
    page.until(RENDERED, LAST_LINK)
    page.wait(lambda: 0 < page.rect(LAST_LINK)["top"] < page.js("innerHeight"))
    assert page.focused(LAST_LINK)

    page.run("""
      $('.board').append(...Array.from({length: 40}, () => $('.board section').cloneNode(true)));
      $$('.board section').forEach((column, index) => { column.ariaLabel = `Column ${index}`; });
      $('.board').scrollIntoView();
    """)
    page.until(RENDERED, ".board p")
    page.wait(lambda: page.js(RENDERED, ".board section:last-child p") != page.native)
    sizes = "$$('.board, .board section').map(box => [box.offsetLeft, box.offsetWidth, box.offsetHeight])"
    before = page.js(sizes)
    page.run("$('.board section').insertAdjacentHTML('beforeend', `<p>${'wide'.repeat(50)}</p>`.repeat(50))")
    assert page.js(sizes) == before

    page.run("document.body.insertAdjacentHTML('beforeend', `<aside>${'<article>Ad</article>'.repeat(6)}</aside>`)")
    assert page.style("aside article:last-child", "content-visibility") != "auto"

    page.run("document.body.style = 'display: flex; flex-direction: column; height: 50px';")
    assert page.rect(".board")["height"] >= 320, "a full flex column doesn't squash it"
    assert page.js("$('.board').scrollHeight === $('.board').clientHeight"), "its scrollbar covers no column"
    page.run("$('#feed').style = 'display: flex; flex-direction: column; flex: none; height: 300px; overflow: auto';")
    page.frames()
    assert page.rect("#feed > :nth-child(50)")["height"] > 100, "nor a skipped post"

    page.goto()
    page.run("$('#feed').style = 'display: grid; height: 300px; overflow: auto'")
    page.frames()
    assert page.rect("#feed > :nth-child(50)")["height"] > 100, "a scrolling grid squashes skipped posts"

    page.goto()
    page.run("document.body.style = 'display: grid; grid-template-columns: 1fr; width: 700px'")
    for display in ("block", "grid"):
        page.run("$('#feed').style.display = args[0]; document.body.style.width = '700px'", display)
        page.run("$(args[0]).scrollIntoView()", LAST_LINK)
        page.until(RENDERED, LAST_LINK)
        page.frames()
        page.run("scrollTo(0, 0)")
        page.wait(lambda: page.js(RENDERED, LAST_LINK) != page.native)
        page.run("document.body.style.width = '400px'")
        assert page.rect("#feed > article")["width"] == 400, "a skipped post's remembered width holds the track open"

    page.run("$('.board').hidden = true")
    assert not page.visible(".board"), "a hidden board still shows"
