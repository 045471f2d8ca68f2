NATIVE = "'documentPictureInPicture' in window && document.pictureInPictureEnabled"
BREAK = {"player.requestFullscreen()": "Promise.resolve()"}


def check(page):
    page.until("$('video').readyState >= 1")
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>button { display: inline-flex }</style>')")
    page.run("document.body.style.color = 'white'")
    page.run("$('#full').insertAdjacentHTML('afterbegin', '<svg class=icon width=8 height=8></svg>')")
    page.run("$('#float').insertAdjacentHTML('afterbegin', '<svg class=icon width=8 height=8></svg>')")
    page.click("#full")
    page.until("document.fullscreenElement === $('#player') && $('#full').textContent === 'Exit full screen'")
    page.until("$('#player').offsetWidth === innerWidth")
    assert page.style("#player", "color") != page.style("#player", "background-color")
    page.run("document.body.style.color = ''; await document.exitFullscreen()")
    page.until("$('#full').textContent === 'Full screen'")
    assert page.js("!!$('#full .icon')"), "the new text wiped the button's icon"
    if not page.native:
        assert not page.visible("#pop") and not page.visible("#float")
        assert page.visible("#notes")
        return
    page.click("#float")
    page.until("document.pictureInPictureElement === $('video')")
    page.until("$('#float').textContent === 'Stop floating'")
    page.run("await document.exitPictureInPicture(); document.dir = 'rtl'")
    page.until("$('#float').textContent === 'Float video'")
    page.run("document.documentElement.className = document.body.className = 'dark'")
    page.click("#pop")
    page.until("documentPictureInPicture.window?.document.querySelector('#notes') && !$('#notes')")
    assert page.js("documentPictureInPicture.window.document.dir") == "rtl"
    assert page.js("documentPictureInPicture.window.document.documentElement.className") == "dark"
    assert page.js("documentPictureInPicture.window.document.body.className") == "dark"
    page.run("documentPictureInPicture.window.close()")
    page.until("!!$('#home #notes')")

    assert page.js("!!$('#float .icon')"), "the new text wiped the button's icon"

    page.run("$('video').removeAttribute('src'); $('video').load()")  # with no metadata, floating is refused
    page.click("#full")
    page.until("document.fullscreenElement === $('#player')")
    page.click("#float")
    page.until("$(':fullscreen #status')?.textContent")
    page.run("await document.exitFullscreen()")

    page.until("!document.fullscreenElement && !documentPictureInPicture.window")
    page.run("document.body.dataset.theme = 'dark'")
    page.click("#pop")
    page.until("!$('#notes')")
    assert page.js("documentPictureInPicture.window.document.body.dataset.theme") == "dark"
    page.run("documentPictureInPicture.window.close()")
