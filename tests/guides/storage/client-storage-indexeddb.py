from aiohttp import web

NATIVE = "window.indexedDB"
BREAK = {"transaction.oncomplete =": "request.onsuccess ="}


async def blank(request):
    return web.Response(text="<!doctype html><title>First release</title>", content_type="text/html")


ROUTES = [web.get("/blank", blank)]
FIRST_SCHEMA = """
const request = indexedDB.open('notebook', 1);
request.onupgradeneeded = () => request.result.createObjectStore('notes', {autoIncrement: true})
  .add({text: 'old', created: new Date(0)});
await new Promise(resolve => request.onsuccess = resolve);
request.result.close();
"""
BLOCK_UPGRADE = FIRST_SCHEMA.replace("request.result.close();", "window.oldConnection = request.result;") + (
    "document.body.append(Object.assign(document.createElement('iframe'), {src: '/'}));"
)
ABORT_AFTER_SUCCESS = """
const add = IDBObjectStore.prototype.add;
IDBObjectStore.prototype.add = function (value) {
  const request = add.call(this, value);
  request.addEventListener('success', () => this.transaction.abort());
  return request;
};
"""
EXPOSE_NOTES = """
const source = await (await fetch('/example.js')).text();
const script = Object.assign(document.createElement('script'), {type: 'module'});
script.textContent = `${source}; window.notes = notes;`;
document.head.append(script);
"""


def before(page):
    page.goto("/blank")
    page.run(FIRST_SCHEMA)


def check(page):
    page.until("$('ul').textContent === 'old'")
    page.type("input", "new")
    page.run("if (navigator.storage) navigator.storage.persist = async () => window.asked = true")
    page.run("$('button').click(); $('button').click()")
    page.until("$('[role=status]').textContent.startsWith('Saved')")
    assert page.js("window.asked || !navigator.storage")
    page.driver.refresh()
    page.until("$$('li').map(li => li.textContent).join() === 'old,new'")

    page.run("$('input').value = 'third'; $('button').click(); $('input').value = 'typed meanwhile'")
    page.until("$$('li').length === 3")
    assert page.js("$('input').value") == "typed meanwhile"
    page.find("input").clear()

    page.run(ABORT_AFTER_SUCCESS)
    page.type("input", "lost")
    page.press("enter")
    page.until("$('[role=status]').textContent.startsWith('Not saved')")
    assert page.js("$('input').value") == "lost"

    page.run("indexedDB.open('notebook', 3).onsuccess = () => window.upgraded = true")
    page.until("window.upgraded")
    assert page.text("[role=status]").startswith("This app was updated")

    page.goto("/blank")
    page.run("await new Promise(resolve => indexedDB.deleteDatabase('notebook').onsuccess = resolve)")
    page.run(BLOCK_UPGRADE)
    page.until("frames[0].document.querySelector('[role=status]').textContent.startsWith('Close the other')")
    page.run("oldConnection.close()")
    page.until("frames[0].document.querySelector('[role=status]').textContent === ''")
    page.goto()

    page.run("$('form').insertAdjacentHTML('beforeend', '<button type=reset id=reset>Clear</button>')")
    page.run("if (navigator.storage) navigator.storage.persist = async () => true")
    page.type("input", "beside a reset button")
    page.press("enter")
    page.until("$('[role=status]').textContent.startsWith('Saved')")
    assert page.js("$('input').value") == ""

    page.run(EXPOSE_NOTES)
    page.until("'notes' in window")
    page.run("notes('readwrite', store => { store.add({}); }).then(() => window.settled = true)")
    page.until("window.settled")
    page.run("await notes('readwrite', store => { store.clear(); store.add(() => {}); }).catch(() => {})")
    assert page.js("notes('readonly', store => store.count())") > 0, "a throw commits the writes before it"
