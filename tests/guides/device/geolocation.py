NATIVE = "'HTMLGeolocationElement' in window"
BREAK = {"addEventListener('location'": "addEventListener('change'"}
FIREFOX_PREFS = {
    "geo.prompt.testing": True,
    "geo.prompt.testing.allow": True,
    "geo.provider.testing": True,
    "geo.provider.network.url": 'data:application/json,{"location": {"lat": 48.8584, "lng": 2.2945}, "accuracy": 20}',
}


def before(page):
    if page.engine == "chromium":
        page.cdp("Browser.setPermission", permission={"name": "geolocation"}, setting="granted", origin=page.origin)
        page.cdp("Emulation.setGeolocationOverride", latitude=48.8584, longitude=2.2945, accuracy=20)


def check(page):
    assert page.visible("#locate") != page.native
    assert page.js("$('input').value") == ""
    if page.engine == "webkit":  # its driver can't answer the prompt or fake a position
        page.type("input", "Leeds")
        page.press("enter")
        page.until("location.search === '?near=Leeds'")
        return
    if page.native:
        page.until("$('geolocation').isValid")
    page.click("geolocation" if page.native else "#locate")
    page.until("$('input').value === '48.86, 2.29'")
    if page.native:
        page.click("input")
        page.press("control+a", *"Leeds", "tab")
        page.run("$('geolocation').dispatchEvent(new Event('location'))")
        assert page.js("$('input').value") == "Leeds"
        page.click("geolocation")
        page.until("$('input').value === '48.86, 2.29'")

        page.run("document.documentElement.style.fontSize = '62.5%'; $('input').value = ''")
        page.frames()
        page.until("$('geolocation').isValid")
        page.click("geolocation")
        page.until("$('input').value === '48.86, 2.29'")

        page.run("document.body.style.backdropFilter = 'blur(8px)'; $('input').value = ''")
        page.until("$('geolocation').invalidReason === 'intersection_occluded_or_distorted'")
        page.click("geolocation")
        page.until("$('input').value === '48.86, 2.29'")
