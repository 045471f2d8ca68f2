NATIVE = "'getOrInsertComputed' in Map.prototype"
BREAK = {"events.findLast(": "events.find("}
WITHOUT = ["javascript.builtins.Map.getOrInsertComputed"]


def check(page):
    page.click("#summarise")
    assert page.text("output") == "2 users; ana closed; last opened by constructor"
    assert page.js("Object.keys(Map.prototype)") == [], "the method stays out of for…in"


fallback = check
