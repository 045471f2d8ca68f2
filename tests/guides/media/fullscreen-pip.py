NATIVE = "'documentPictureInPicture' in window && document.pictureInPictureEnabled"
BREAK = {"player.requestFullscreen()": "Promise.resolve()"}


def check(page):
    page.until("$('video').readyState >= 1")
    page.click("#full")
    page.until("document.fullscreenElement === $('#player') && $('#full').textContent === 'Exit full screen'")
    page.until("$('#player').offsetWidth === innerWidth")
    page.run("await document.exitFullscreen()")
    page.until("$('#full').textContent === 'Full screen'")
    if not page.native:
        assert not page.visible("#pop") and not page.visible("#float")
        assert page.visible("#notes")
        return
    page.click("#float")
    page.until("document.pictureInPictureElement === $('video')")
    page.until("$('#float').textContent === 'Stop floating'")
    page.run("await document.exitPictureInPicture(); document.dir = 'rtl'")
    page.until("$('#float').textContent === 'Float video'")
    page.run("document.documentElement.className = 'dark'")
    page.click("#pop")
    page.until("documentPictureInPicture.window?.document.querySelector('#notes') && !$('#notes')")
    assert page.js("documentPictureInPicture.window.document.dir") == "rtl"
    assert page.js("documentPictureInPicture.window.document.documentElement.className") == "dark"
    page.run("documentPictureInPicture.window.close()")
    page.until("!!$('#home #notes')")
