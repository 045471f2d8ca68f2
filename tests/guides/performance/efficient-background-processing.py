NATIVE = "CSS.supports('content-visibility', 'auto')"
BREAK = {"content-visibility: auto;": ""}
MOVES = """
const before = $('canvas').toDataURL();
for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
return $('canvas').toDataURL() !== before;
"""


def check(page):
    page.wait(lambda: page.run(MOVES))
    assert page.js("$('canvas').getContext('2d').fillStyle") != "#000000"
    page.run("document.body.insertAdjacentHTML('beforeend', '<article id=teaser>Tides</article>');")
    assert page.rect("#teaser")["height"] < 100
    page.run("scrollTo(0, document.body.scrollHeight);")
    page.wait(lambda: not page.run(MOVES))
    page.run("document.body.style = 'display: flex; inline-size: 320px';")
    assert page.rect("#radar")["width"] == 300, "a flex row squeezed it while skipped"
    page.run("document.body.style = '';")
    page.run("scrollTo(0, 0);")
    page.wait(lambda: page.run(MOVES))
    page.run("""const far = Object.assign(document.createElement('p'), {textContent: 'Far below'});
        far.style = 'content-visibility: auto; margin-top: 500vh';
        $('#radar').append(far);""")
    page.frames(4)
    assert page.run(MOVES), "a skipped descendant stopped the loop"
    page.click("#pause")
    assert not page.run(MOVES)
    page.run("await import('/example.js?again');")  # as when a reload restores the box before the script runs
    assert page.js("$('#pause').checked")
    if page.engine == "chromium":
        page.cdp("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
        try:
            page.goto()
            assert not page.run(MOVES)
            assert page.js("$('canvas').getContext('2d').getImageData(0, 0, 300, 150).data.some(Boolean)"), "blank"
        finally:
            page.cdp("Emulation.setEmulatedMedia", features=[])

    page.goto()
    page.run("$('#radar').scrollIntoView()")
    page.frames(4)
    page.run("$('#pause').checked = true; dispatchEvent(new Event('pageshow'))")  # as on going back
    picture = page.js("$('canvas').toDataURL()")
    page.frames(4)
    assert page.js("$('canvas').toDataURL()") == picture, "it moves under a restored Pause"

    page.goto()
    page.run("""const form = document.createElement('form');
        form.append($('#pause').closest('label'));
        $('#radar').before(form);
        await import('/example.js?form');""")
    page.click("#pause")
    assert not page.run(MOVES)
    page.run("$('#pause').form.reset()")
    page.wait(lambda: page.run(MOVES), "a reset resumes it")

    page.run("""window.removed = $('canvas');
        $('#radar').remove();
        document.dispatchEvent(new Event('visibilitychange'));""")
    picture = page.js("removed.toDataURL()")
    page.frames(4)
    assert page.js("removed.toDataURL()") == picture, "returning to the tab restarts a removed canvas"
