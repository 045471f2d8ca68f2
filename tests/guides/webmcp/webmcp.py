import json

NATIVE = "'modelContext' in document"
BREAK = {", { signal: editing.signal }": ""}
CHROMIUM_FLAGS = ["--enable-experimental-web-platform-features"]
BEHIND_FLAG = ["chromium"]
CALL = "await document.modelContext.executeTool((await document.modelContext.getTools())[0], args[0])"


def check(page):
    page.type("input", "bread")
    page.press("enter")
    page.until("$('li')?.textContent === 'bread'")
    if page.native:
        assert json.loads(page.js(CALL, {"name": "<b>tea</b>"})) == {"added": "<b>tea</b>", "count": 2}
        assert page.text("li:last-child") == "<b>tea</b>"
        assert "error" in json.loads(page.js(CALL, {"name": 7}))
        assert page.js("$$('li').length") == 2
        page.click("#finish")
        page.until("(await document.modelContext.getTools()).length === 0")
