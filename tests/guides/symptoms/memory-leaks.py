NATIVE = "true"
BREAK = {"this.#mounted.abort();": ""}


def check(page):
    page.until("/^Idle for [1-9]/.test($('idle-clock').textContent)")
    page.run("window.clock = $('idle-clock'); window.home = clock.parentNode; clock.remove()")
    page.run("clock.firstChild.data = ''")
    page.press("a")
    assert page.run("await new Promise(done => setTimeout(done, 1100)); return clock.textContent") == ""
    page.run("home.append(clock); clock.firstChild.data = ''")
    page.press("a")
    assert page.js("clock.textContent").startswith("Idle for")
    # As in a tab whose timers were held. Firefox gives the driver a Date of its own, hence the eval.
    page.run("window.eval(args[0])", "const now = Date.now; Date.now = () => now() + 600_000")
    page.until(r"/^Idle for 60\d s/.test(clock.textContent)")
    page.run("clock.addEventListener('click', () => clock.classList.add('clicked'))")
    page.click("idle-clock")
    page.until("clock.matches('.clicked')")
