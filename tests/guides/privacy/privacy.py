NATIVE = "'referrerPolicy' in HTMLIFrameElement.prototype"
BREAK = {"frame.referrerPolicy = 'no-referrer';": ""}


def check(page, server):
    def embeds():
        return [request for request in server.requests if request.path.startswith("/embed/")]

    page.goto("/?appointment=17")
    assert not embeds()
    page.run("$('#map').addEventListener('load', () => { window.loaded = true; }, true)")
    page.click("#map button")
    assert "referer" not in page.wait(embeds, "the embed loads")[0].headers
    page.until("$('iframe').contentDocument === null")  # the sandbox gives it an origin of its own
    page.until("window.loaded && document.activeElement.matches('iframe')")
