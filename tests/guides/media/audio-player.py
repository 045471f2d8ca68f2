NATIVE = "'mediaSession' in navigator"
BREAK = {", true);": ");"}


def check(page):
    page.run("$('select').value = '1.5'; $('select').dispatchEvent(new Event('change', {bubbles: true}))")
    page.run("$('.episode').insertAdjacentHTML('beforeend', '<label>Loop <input type=checkbox></label>')")
    page.click("[type=checkbox]")
    page.run("$('.episode').insertAdjacentHTML('beforeend', '<select id=part aria-label=Part><option>2</select>')")
    page.run("$('#part').dispatchEvent(new Event('change', {bubbles: true}))")
    page.run("$('audio').load()")
    assert page.js("$('audio').playbackRate") == 1.5
    page.run("$('audio').playbackRate = 1")
    page.until("$('.speed').value === '1'")
    page.run("$('audio').playbackRate = 2")  # the native menu has speeds that the list lacks
    page.until("$('.speed').value === '2'")
    page.run("$('audio').load()")
    assert page.js("$('audio').playbackRate") == 2
    page.run("$('audio').dispatchEvent(new Event('play'))")  # the test machine has no sound device
    if page.native:
        assert page.js("navigator.mediaSession.metadata?.title") == "Tides, episode 4"

    page.run("$('audio').pause = () => window.paused = true")
    page.run("$('.episode').insertAdjacentHTML('afterend', '<video controls aria-label=Trailer></video>')")
    page.run("$('video').dispatchEvent(new Event('play')); $('video').remove()")
    assert page.js("window.paused")
    if page.native:
        assert page.js("navigator.mediaSession.metadata.title") == "Trailer"

    page.goto()
    page.run("$('.speed').value = '1.5'; await import('/example.js?late')")
    assert page.js("$('audio').playbackRate") == 1.5, "an early choice is lost"

    page.run("""$('.episode').insertAdjacentHTML('afterend', '<video controls aria-label=Trailer></video>');
        window.stopped = new Set();
        for (const media of $$('audio, video')) media.pause = () => stopped.add(media.localName);
        $('audio').dispatchEvent(new Event('play'));""")
    assert page.js("[...stopped]") == ["video"], "the episode plays over a video"
    page.run("stopped.clear(); $('video').muted = true")
    page.run("for (const media of $$('audio, video')) media.dispatchEvent(new Event('play'))")
    assert page.js("stopped.size") == 0, "a clip muted by script and the episode stop each other"

    page.run("$('video').muted = false")
    page.frames(5)
    assert page.js("stopped.size") == 0, "unmuting a paused video stops the episode"
    page.run("Object.defineProperty($('video'), 'paused', {value: false}); $('video').volume = 0.5")
    page.until("stopped.has('audio')")

    page.goto()
    page.run("$('.episode').style.cssText = 'display: flex; inline-size: 288px'")
    assert page.rect(".speed")["right"] <= page.rect(".episode")["right"] + 1, "the speed menu leaves a narrow row"

    page.run("$('.speed').add(new Option('2.0×', '2.0')); $('audio').playbackRate = 2")
    page.until("$('.speed').value !== '1'")
    assert page.js("$('.speed').value") == "2.0", "a speed written as 2.0 is listed twice"
