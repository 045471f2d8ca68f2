NATIVE = "'onbeforeinstallprompt' in window"
BREAK = {'"display": "standalone"': '"display": "browser"'}
EXEMPT = dict.fromkeys(
    ("twice", "late"), "The browser offers one install prompt, once, to the listener that is there at load."
)


def check(page):
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>button { display: inline-flex; }</style>');")
    if not page.native:
        assert page.visible("#manual") and not page.visible("#install")
        return
    page.wait(lambda: page.visible("#install"), "the browser offers installation")
    assert page.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert not page.visible("#manual")
    page.axe()
    page.click("#install")
    assert not page.visible("#install") and page.focused("#manual")
    page.run("dispatchEvent(new Event('beforeinstallprompt'))")
    assert page.focused("#install")
