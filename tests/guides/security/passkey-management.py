from aiohttp import web

from eval.browser.passkeys import RelyingParty, authenticator, enrol

NATIVE = "window.PublicKeyCredential?.signalAllAcceptedCredentials"
BREAK = {"passkeys.map(({ id }) => id)": "[]"}
site = RelyingParty()
unconfirmed = False


async def delete(request):
    if unconfirmed:
        raise web.HTTPSeeOther("/")
    return await site.delete(request)


ROUTES = [*(route for route in site.routes() if route.method != "DELETE"), web.delete("/passkeys/{id}", delete)]
# As in some Safari releases, the signal is sent and its promise never settles.
STALL_SIGNAL = """
const api = window.PublicKeyCredential, send = api?.signalAllAcceptedCredentials?.bind(api);
if (send) api.signalAllAcceptedCredentials = options => new Promise(() => send(options));
"""


def prepare(page):
    site.labels["AAAA"] = "Passkey"


def rename_and_delete(page, after_rename):
    global unconfirmed
    page.goto()
    page.run(STALL_SIGNAL)
    page.type("input", " at home")
    assert page.text("li span").endswith("last used never")
    page.run("document.body.prepend(document.createElement('ul')); $('form').requestSubmit()")
    page.until("$('#status').textContent === 'Renamed.'")
    assert list(site.labels.values()) == ["Passkey at home"]
    assert page.js("$('ul').children.length") == 0
    after_rename()
    page.axe()
    unconfirmed = True
    page.click("[value=DELETE]")
    page.until("$('#status').textContent.startsWith('That change')")
    unconfirmed = False
    page.find("input").clear()  # a blank name mustn't block deletion
    page.click("[aria-label='Delete Passkey at home']")
    page.until("$('#status').textContent.startsWith('Deleted') && !$('li')")
    assert page.focused("#heading") and not site.labels


def change_several_rows(page):
    site.labels.update(AAAA="Phone", BBBB="Laptop", CCCC="Key")
    page.goto()
    page.type("li:nth-child(1) input", " draft")
    page.type("li:nth-child(2) input", " at work")
    page.press("enter")
    page.until("$('#status').textContent === 'Renamed.'")
    assert page.js("$('input').value") == "Phone draft" and page.focused("li:nth-child(2) input")
    page.run("for (const button of $$('[value=DELETE]')) { button.click(); button.click(); }")
    page.until("!$('li')")
    assert not site.labels and page.text("#status").startswith("Deleted")


def give_up_on_a_silent_server(page):
    prepare(page)
    page.goto()
    page.find("li")
    page.run("""AbortSignal.timeout = () => AbortSignal.abort();
        window.fetch = (url, {signal}) => new Promise(() => signal?.throwIfAborted());""")
    page.click("[value=PATCH]")
    page.until("$('#status').textContent.startsWith('That change')")
    site.labels.clear()
    page.goto()  # brings the real fetch back


def add_an_icon_to_the_row(page):
    prepare(page)
    page.goto()
    page.find("li")  # or the first rendering could race the second
    page.run("""$('#passkey').content.querySelector('form').insertAdjacentHTML('afterbegin', '<span id=icon>*</span>');
        await import('/example.js?again');""")
    assert page.text("#icon") == "*", "the dates went into an icon"
    site.labels.clear()


def lose_the_list_after_a_deletion(page):
    prepare(page)
    page.goto()
    page.find("li")
    page.run("""const send = fetch.bind(window);
        window.fetch = (url, options) => options.method === 'GET' ? Promise.reject() : send(url, options);""")
    page.click("[value=DELETE]")
    page.until("!$('li')")
    assert page.text("#status").startswith("Deleted")
    page.goto()  # brings the real fetch back


def double_click_delete(page):
    site.labels.update(AAAA="Phone", BBBB="Laptop")
    page.goto()
    page.click("[value=DELETE]")
    page.until("$$('li').length === 1")
    # The second click is dispatched, since a busy machine could miss the double-click interval.
    page.run("$('[value=DELETE]').dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true, cancelable: true}))")
    page.type("input", " at work")
    page.press("enter")  # queued behind any deletion
    page.until("$('#status').textContent === 'Renamed.'")
    assert list(site.labels.values()) == ["Laptop at work"]
    site.labels.clear()


def queue_behind_the_first_list(page):
    prepare(page)
    page.goto()
    page.find("li")
    rows = page.run("""$('#passkeys').replaceChildren();
        const source = await (await fetch('/example.js')).text();
        const added = `export const rows = queue.then(() => document.querySelectorAll('li').length);`;
        return (await import(URL.createObjectURL(new Blob([source, added], {type: 'text/javascript'})))).rows;""")
    assert rows == 1, "a queued creation would start before the list is signalled"
    site.labels.clear()


def edit_while_a_rename_waits(page):
    prepare(page)
    page.goto()
    page.type("input", " at work")
    page.run("$('form').requestSubmit(); $('input').value = ''")
    page.until("$('#status').textContent === 'Renamed.'")
    assert list(site.labels.values()) == ["Passkey at work"], "the name is read when it is submitted"
    site.labels.clear()


def check(page):
    lose_the_list_after_a_deletion(page)
    add_an_icon_to_the_row(page)
    change_several_rows(page)
    give_up_on_a_silent_server(page)
    double_click_delete(page)
    queue_behind_the_first_list(page)
    edit_while_a_rename_waits(page)
    if not page.native:
        prepare(page)
        rename_and_delete(page, lambda: None)
        return
    with authenticator(page) as held:
        enrol(page)
        site.name = "Ada King"
        rename_and_delete(page, lambda: page.wait(lambda: [key["userName"] for key in held()] == ["Ada King"]))
        page.wait(lambda: not held(), "the provider drops the deleted passkey")
