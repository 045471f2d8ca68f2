NATIVE = "CSS.supports('background-clip', 'text')"
BREAK = {"@media screen and (forced-colors: none)": "@media all"}


def check(page):
    decorated = page.native and not page.js("matchMedia('(forced-colors: active)').matches")
    assert (page.style(".gradient-title", "background-clip") == "text") == decorated
    if page.engine == "chromium":
        page.cdp("Emulation.setEmulatedMedia", media="print")
        printed = page.style(".gradient-title", "color")
        page.cdp("Emulation.setEmulatedMedia", media="")
        assert printed != "rgba(0, 0, 0, 0)"

    page.run("$('.gradient-title').textContent = 'W'.repeat(80)")
    assert page.js("$('.gradient-title').scrollWidth <= document.body.clientWidth"), "a long word overflows"
