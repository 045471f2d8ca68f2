from eval.browser.styles import flex_row_widths

NATIVE = "'ResizeObserver' in window"
BREAK = {"root.getBoundingClientRect().height": "root.scrollHeight"}
TOGGLE = "$('iframe').contentDocument.querySelector('summary').click()"
ADD_PICTURE = "frames[0].document.body.insertAdjacentHTML('beforeend', '<div style=aspect-ratio:2></div>')"
PAUSE = "await new Promise(done => setTimeout(done, 400))"


def check(page):
    page.until("$('iframe').contentDocument.title === 'Booking form'")
    page.until("$('iframe').offsetHeight < 100")
    page.run(TOGGLE)
    page.until("$('iframe').offsetHeight > 320")
    page.run(TOGGLE)
    page.until("$('iframe').offsetHeight < 100")
    width = page.js("frames[0].document.body.offsetWidth")
    page.run(ADD_PICTURE)
    page.until("$('iframe').offsetHeight > 200")
    assert page.js("frames[0].document.body.offsetWidth") == width, "a scrollbar narrowed the page"
    page.run("$('iframe').parentElement.style = 'display: flex; flex-direction: column; height: 100px'")
    assert page.rect("iframe")["height"] > 200, "a flex column squashed the frame"
    page.run("$('iframe').parentElement.style = ''")
    assert flex_row_widths(page, "iframe") == {"beside text": 192, "beside a sidebar": 260}
    page.run("$('iframe').hidden = true")
    assert not page.visible("iframe"), "a hidden frame shows"
    page.run("$('iframe').hidden = false")
    page.run("$('iframe').style = ''; $('iframe').src = `http://127.0.0.1:${location.port}/booking.html`")
    page.until("!$('iframe').contentDocument && $('iframe').offsetHeight < 100")
    page.run(f"{PAUSE}; $('iframe').hidden = true; {PAUSE}")
    page.run(f"$('iframe').style.blockSize = '10rem'; frames[0].postMessage('report-height', '*'); {PAUSE}")
    page.run("$('iframe').hidden = false")
    page.wait(lambda: 0 < page.rect("iframe")["height"] < 100, "a frame that was asked while hidden fits once shown")
