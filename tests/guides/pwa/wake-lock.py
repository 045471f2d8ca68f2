NATIVE = "await navigator.wakeLock?.request().then(lock => lock.release()).then(() => true, () => false)"
BREAK = {"document.addEventListener('visibilitychange', sync);": ""}
HELD = "$('#status').textContent === 'The screen will stay on.'"
BLOCK_BFCACHE = "await new Promise(held => navigator.locks.request('a', () => new Promise(held)).catch(() => {}));"


def check(page):
    page.click("#awake")
    page.until("$('#status').textContent")
    if not page.js("$('#awake').checked"):
        assert not page.native and "can't be kept on" in page.text("#status")
        return
    page.until(HELD)
    page.run("""window.seen = [];
        new MutationObserver(() => seen.push($('#status').textContent)).observe($('#status'), {childList: true})""")
    if page.engine != "webkit":  # its automation window doesn't hide a page
        first = page.driver.current_window_handle
        page.driver.switch_to.new_window("tab")
        page.driver.switch_to.window(first)
        page.until(f"seen.includes('The screen can turn off.') && {HELD}")
    page.click("#awake")
    page.until("$('#status').textContent === 'The screen can turn off.'")
    page.click("#awake")
    page.until(HELD)
    page.goto("/next")
    page.driver.back()
    page.until(f"!$('#awake').checked && !({HELD})")  # nor may a cleared box hide a lock
    page.click("#awake")
    page.until(HELD)
    page.run(BLOCK_BFCACHE)
    page.goto("/next")
    page.driver.back()
    page.frames()
    page.until(f"!$('#awake').checked || {HELD}")  # a restored tick mustn't claim a lock that isn't held

    page.goto()
    page.run("""document.body.appendChild(document.createElement('form')).append($('label'));
        await import('/example.js?in-a-form')""")
    page.click("#awake")
    page.until(HELD)
    page.run("$('form').reset()")
    page.until("$('#status').textContent === 'The screen can turn off.'")
