NOTE = "Your order has shipped."
BRIGHTNESS = """
const [red, green, blue, alpha = 1] = getComputedStyle(args[0]).backgroundColor.match(/[\\d.]+/g).map(Number);
return alpha ? (red + green + blue) / 3 : null;
"""
CHANGE_IN_ANOTHER_TAB = """
localStorage.scheme = 'dark';
dispatchEvent(new StorageEvent('storage', {storageArea: localStorage, key: 'scheme', newValue: 'dark'}));
"""


def check(page, ui):
    def looks(dark):
        def matches():
            brightness = page.run(BRIGHTNESS, ui.shows(NOTE))
            return brightness is not None and (brightness < 128) == dark

        page.wait(matches, f"the note is {'dark' if dark else 'light'}")
        for instance in (ui, ui.other):
            instance.has(instance.find("button", "Dark theme"), "aria-pressed", str(dark).lower())

    looks(dark=False)
    assert page.style("html", "background-color") == "rgba(0, 0, 0, 0)", "body's background can't fill the window"
    ui.click("button", "Dark theme")
    looks(dark=True)

    page.goto()
    ui.hydrated()
    assert 'data-theme="dark"' in page.js("rootBeforeScripts"), "the saved theme waits for the app's script"
    looks(dark=True)

    ui.click("button", "Dark theme")
    looks(dark=False)
    assert page.js("localStorage.length") == 0, "the system's own scheme was saved"

    page.run(CHANGE_IN_ANOTHER_TAB)
    looks(dark=True)
    page.run("dispatchEvent(new StorageEvent('storage', {storageArea: sessionStorage}))")  # a frame clears its own
    looks(dark=True)
    ui.click("button", "Dark theme")
    looks(dark=False)

    page.run("localStorage.scheme = 'dark'; dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    looks(dark=True)  # as when Back restores a page that missed the change
    ui.click("button", "Dark theme")
    looks(dark=False)

    page.run("document.body.style.color = 'white'")  # a page that is painted dark, with no color-scheme
    assert page.js("getComputedStyle(args[0]).color", ui.shows(NOTE)) == "rgb(0, 0, 0)", "pale text on a pale note"
    page.run("document.body.style.color = ''")
