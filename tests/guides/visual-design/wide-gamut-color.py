NATIVE = "CSS.supports('color', 'color(display-p3 1 0 0)')"
BREAK = {"@media (color-gamut: p3)": "@media all"}


def check(page):
    wide = page.native and page.js("matchMedia('(color-gamut: p3)').matches")
    assert ("display-p3" in page.style(".sale-tag", "background-color")) == wide
    if page.engine == "chromium" and page.native:
        page.cdp("Emulation.setEmulatedMedia", features=[{"name": "color-gamut", "value": "p3"}])
        emulated = page.style(".sale-tag", "background-color")
        page.cdp("Emulation.setEmulatedMedia", features=[])
        assert "display-p3" in emulated
