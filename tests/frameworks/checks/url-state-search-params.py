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
