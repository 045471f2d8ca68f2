NATIVE = "true"
BREAK = {"this.#mounted.abort();": ""}


def check(page):
    page.until("$('idle-clock').textContent === 'Idle for 1 s'")
    page.run("window.clock = $('idle-clock'); window.home = clock.parentNode; clock.remove(); clock.textContent = ''")
    page.press("a")
    assert page.run("await new Promise(done => setTimeout(done, 1100)); return clock.textContent") == ""
    page.run("home.append(clock); clock.textContent = ''")
    page.press("a")
    assert page.js("clock.textContent").startswith("Idle for")
