# Types, and moves in history within the same task, so that the text is still in its debounce.
TYPE_THEN_MOVE = """
Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(args[0], args[1]);
args[0].dispatchEvent(new InputEvent('input', {bubbles: true}));
await null;
history.replaceState(null, '', args[2]);
dispatchEvent(new PopStateEvent('popstate'));
await new Promise(done => setTimeout(done, 400));
"""
# Either one makes Back load the page again, instead of resuming it.
PREVENT_CACHING = "addEventListener('unload', () => {}); navigator.locks.request('held', () => new Promise(() => {}));"


def back_restores_no_later_tick(page, ui):
    page.goto()
    ui.hydrated()
    ui.click("checkbox", "basic")
    ui.click("checkbox", "advanced")
    page.run(PREVENT_CACHING)
    page.goto("/?elsewhere")
    ui.hydrated()
    page.run("history.go(-3)")
    page.wait(lambda: "?" not in page.driver.current_url, "Back has arrived")  # a script would race the unload
    page.until("document.readyState === 'complete'")
    ui.hydrated()
    ui.shows("Courses found: 3")
    assert not page.js("$(':checked')"), "a restored tick contradicts the URL"


def check(page, ui):
    page.run("history.replaceState(null, '', '/?keep=1'); dispatchEvent(new PopStateEvent('popstate'));")
    ui.shows("Courses found: 3")
    ui.click("checkbox", "basic")
    ui.shows("Courses found: 2")
    ui.other.shows("Courses found: 2")
    page.run("history.back()")
    ui.shows("Courses found: 3")
    assert not ui.find("checkbox", "basic").is_selected()

    ui.find("searchbox", "Search").send_keys("C++ &")
    page.until("location.search === '?keep=1&q=C%2B%2B+%26'")
    page.goto("/?keep=1&q=C%2B%2B+%26&level=unknown")
    ui.hydrated()
    ui.shows("Courses found: 1")
    assert ui.find("searchbox", "Search").get_property("value") == "C++ &"

    ui.click("checkbox", "advanced")
    page.run("args[0].form.reset()", ui.find("searchbox", "Search"))
    ui.shows("Courses found: 3")
    assert page.js("location.search") == "?keep=1"
    assert ui.find("searchbox", "Search").get_property("value") == ""
    page.run("history.back()")
    page.until("location.search === '?keep=1&q=C%2B%2B+%26&level=advanced'")

    field = ui.find("searchbox", "Search")
    page.run(TYPE_THEN_MOVE, field, "left behind", "?keep=1")
    assert page.js("location.search") == "?keep=1", "pending text overwrote the entry that Back reached"
    page.run(TYPE_THEN_MOVE, field, "css ", "#results")
    page.until("location.search === '?keep=1&q=css+'")
    ui.shows("Courses found: 1")

    page.goto("/?q=r%C3%BCst")
    ui.hydrated()
    ui.shows("Courses found: 1")
    back_restores_no_later_tick(page, ui)
