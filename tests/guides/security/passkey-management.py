from eval.examples.passkeys import RelyingParty, authenticator, enrol

NATIVE = "window.PublicKeyCredential?.signalAllAcceptedCredentials"
BREAK = {"passkeys.map(({ id }) => id)": "[]"}
site = RelyingParty()
ROUTES = site.routes()


def rename_and_delete(page, after_rename):
    page.goto()
    page.type("input", " at home")
    page.press("enter")
    page.until("$('#status').textContent === 'Renamed.'")
    assert list(site.labels.values()) == ["Passkey at home"]
    after_rename()
    page.axe()
    page.click("[aria-label='Delete Passkey at home']")
    page.until("$('#status').textContent.startsWith('Deleted') && !$('li')")
    assert page.focused("#heading") and not site.labels


def check(page):
    if not page.native:
        site.labels["AAAA"] = "Passkey"
        rename_and_delete(page, lambda: None)
        return
    with authenticator(page) as held:
        enrol(page)
        site.name = "Ada King"
        rename_and_delete(page, lambda: page.wait(lambda: [key["userName"] for key in held()] == ["Ada King"]))
        page.wait(lambda: not held(), "the provider drops the deleted passkey")
