NATIVE = "'CloseWatcher' in window"
BREAK = {"watcher.onclose = ": "watcher.onclosed = "}


def check(page):
    for close in (lambda: page.press("escape"), lambda: page.click(".picking > button")):
        page.click(".picking > button")
        assert page.visible(".picking p")
        close()
        page.until("$('.picking p').hidden && $('.picking > button').getAttribute('aria-pressed') === 'false'")
