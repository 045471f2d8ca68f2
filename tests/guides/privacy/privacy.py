NATIVE = "'referrerPolicy' in HTMLIFrameElement.prototype"
BREAK = {"frame.referrerPolicy = 'no-referrer';": ""}


def check(page, server):
    def embeds():
        return [request for request in server.requests if request.path.startswith("/embed/")]

    page.goto("/?appointment=17")
    assert not embeds()
    page.click("#map button")
    assert "referer" not in page.wait(embeds, "the embed loads")[0].headers
    assert page.focused("iframe")
    page.until("$('iframe').contentDocument === null")  # the sandbox gives it an origin of its own
