NATIVE = "'TextTrack' in window"
BREAK = {"WEBVTT\n": "1\n"}


def check(page):
    page.until("$('video').readyState >= 1")
    page.run("$('track').track.mode = 'hidden'")
    page.until("$('#captions').ariaPressed === 'false'")
    page.click("#captions")
    page.until("$('#captions').ariaPressed === 'true' && $('track').track.cues.length === 2")
    page.run("$('video').loop = $('video').muted = true")
    page.click("#play")
    page.until("$('#play').textContent === 'Pause'")
    page.until("$('track').track.activeCues[0]?.text.includes('timber')")
    page.run("$('video').pause()")
    page.until("$('#play').textContent === 'Play'")

    page.click("#play")
    page.until("$('#play').textContent === 'Pause'")
    page.run("$('video').load()")
    page.until("$('#play').textContent === 'Play' && $('video').readyState >= 1")

    page.run("$('video').addTextTrack('chapters').mode = 'showing'")  # as `default` makes it
    page.run("window.french = $('video').addTextTrack('subtitles', 'Français', 'fr')")
    page.run("$('track').track.mode = 'disabled'; french.mode = 'showing'")
    page.frames(5)
    page.click("#captions")
    page.until("$('#captions').ariaPressed === 'false' && french.mode === 'hidden'")

    page.run("$('source').type = 'video/unknown'; $('video').load()")
    page.until("$('#status').textContent")
    page.run("$('#status').textContent = ''")
    page.click("#play")
    page.until("$('#status').textContent && $('#play').textContent === 'Play'")
    page.run("$('source').type = 'video/webm'")
    page.click("#play")
    page.until("!$('#status').textContent && $('#play').textContent === 'Pause'")

    page.run("$('#play').insertAdjacentHTML('afterbegin', '<svg class=icon width=8 height=8></svg>')")
    page.click("#play")
    page.until("$('#play').textContent === 'Play'")
    assert page.js("!!$('#play .icon')"), "the new text wiped the button's icon"

    page.goto()
    page.run("window.english = $('track'); english.remove()")
    page.until("$('#captions').disabled")
    page.run("await import('/example.js?no-captions')")  # rejects if the script needs a track
    page.run("english.default = false; english.track.mode = 'disabled'; $('video').append(english)")
    page.until("!$('#captions').disabled")

    page.run("english.track.mode = 'hidden'")
    page.until("english.track.cues[1]?.getCueAsHTML().textContent.startsWith('Mina:')")  # the speaker is drawn

    # A source of an unknown type can be skipped with no error, even when it is the last.
    page.goto()
    page.run("$('source').before(Object.assign($('source').cloneNode(), {src: 'data:video/webm,broken'}))")
    page.run("$$('source')[1].type = 'video/unknown'; $('video').load()")
    page.click("#play")
    page.until("$('#status').textContent && $('#play').textContent === 'Play'")
    page.run("$$('source')[1].type = 'video/webm'; $('video').load()")
    page.until("!$('#status').textContent")
