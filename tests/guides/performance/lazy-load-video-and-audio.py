NATIVE = "'loading' in HTMLMediaElement.prototype"
BREAK = {' loading="lazy"': ""}


def check(page, server):
    def media():
        return {request.path for request in server.requests} & {"/otters.jpg", "/otters.webm", "/birdsong.wav"}

    page.frames()
    if page.native:
        assert not media()
    else:
        page.wait(lambda: "/otters.jpg" in media())
    page.run("$('video').scrollIntoView();")
    page.wait(lambda: media() == {"/otters.jpg", "/birdsong.wav"})
    assert page.rect("video")["height"] == 360
    page.run("$('video').muted = true; $('video').play().catch(() => {});")
    page.wait(lambda: "/otters.webm" in media())
    page.run("document.body.insertAdjacentHTML('beforeend', '<video id=portrait width=90 height=160></video>');")
    assert page.rect("#portrait")["height"] == 160
    page.run("document.body.insertAdjacentHTML('beforeend', '<article id=teaser>More</article>');")
    assert page.rect("#teaser")["height"] < 100

    page.run("""const row = document.body.appendChild(document.createElement('div'));
        row.style = 'display: flex; width: 500px';
        row.append($('video'), $('audio'));""")
    assert page.rect("audio")["width"] > 100, "the loaded video squeezes out its neighbour"
    assert page.rect("video.clip")["width"] < 500

    page.run("$('audio').after('A long description of the recording. '.repeat(20))")
    assert page.rect("audio")["width"] > 190, "text beside the player squeezes out its controls"
