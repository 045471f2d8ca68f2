NATIVE = "'getOrInsertComputed' in Map.prototype"
BREAK = {"events.findLast(": "events.find("}


def check(page):
    for _ in ("natively", "by the fallback"):
        page.click("#summarise")
        assert page.text("output") == "2 users; ana closed; last opened by constructor"
        page.run("delete Map.prototype.getOrInsertComputed; $('output').value = ''")
