import json

from aiohttp import web

NATIVE = "'modelContext' in document"
BREAK = {", { signal: editing.signal }": ""}
CHROMIUM_FLAGS = ["--enable-experimental-web-platform-features"]
BEHIND_FLAG = ["chromium"]
TOOLS = "(await document.modelContext.getTools())"
NAMES = f"{TOOLS}.map(tool => tool.name).sort().join()"
CALL = f"await document.modelContext.executeTool({TOOLS}.find(tool => tool.name === args[0]), args[1])"
CANCEL_A_SLOW_CALL = f"""
const call = new AbortController(), tool = {TOOLS}.find(tool => tool.name === 'groceries_estimate_cost');
window.fetch = (url, options) => new Promise(() => {{ window.passedOn = options.signal; call.abort(); }});
await document.modelContext.executeTool(tool, {{shop: 'market'}}, {{signal: call.signal}}).catch(() => {{}});
"""
SECOND_LIST = """
document.body.append(Object.assign($('#groceries').cloneNode(true), {id: 'party'}));
new Function((await (await fetch('/example.js')).text()).replace('#groceries', '#party'))();
"""


async def estimate(request):
    if request.query["shop"] == "online":
        return web.Response(status=503)
    return web.json_response({"total": 2 * len(request.query.getall("item"))})


ROUTES = [web.get("/api/estimate", estimate)]


def check(page):
    def call(tool, **arguments):
        return json.loads(page.js(CALL, tool, arguments))

    page.type("input", "bread")
    page.press("enter")
    page.until("$('li')?.textContent === 'bread'")
    page.click("[value=market]")
    page.until("$('output').value === '2'")
    page.click("[value=online]")
    page.until("$('output').value.includes('unavailable')")
    page.run("window.realFetch = fetch; window.fetch = async () => new Response('<p>Sign in'); $('output').value = ''")
    page.click("[value=market]")
    page.until("$('output').value.includes('unavailable')")
    page.run("window.fetch = realFetch")
    if not page.native:
        return
    assert call("groceries_add_item", name="<b>tea</b>") == {"added": "<b>tea</b>", "count": 2}
    assert page.text("li:last-child") == "<b>tea</b>"
    assert page.js("$('output').value") == "", "the shorter list's answer still shows"
    assert "error" in call("groceries_add_item", name=7)
    assert call("groceries_get_items") == {"items": ["bread", "<b>tea</b>"]}
    assert page.js(f"{TOOLS}.filter(tool => tool.annotations?.readOnlyHint).length") == 2

    assert call("groceries_estimate_cost", shop="market") == {"total": 4}
    assert "unavailable" in call("groceries_estimate_cost", shop="online")["error"]
    assert "market or online" in call("groceries_estimate_cost", shop="moon")["error"]

    page.run(SECOND_LIST)
    page.until(f"{TOOLS}.length === 6")
    assert call("party_add_item", name="cake")["count"] == 3
    assert page.js("$$('#groceries li').length") == 2

    page.run(CANCEL_A_SLOW_CALL)
    page.until("passedOn.aborted")
    page.click("#groceries .finish")
    page.until(f"{NAMES}.startsWith('groceries_estimate_cost,groceries_get_items,party_')")

    assert not page.visible("#groceries form")
