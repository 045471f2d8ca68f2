import json

from aiohttp import web

NATIVE = "PerformanceObserver.supportedEntryTypes.includes('long-animation-frame')"
BREAK = {"observe('long-animation-frame'": "observe('mark'"}
# One interaction, whose work is spread over two events.
SLOW = """for (const type of ['pointerup', 'click']) {
  document.querySelector('#filter').addEventListener(type, function filterSlowly() {
    for (const end = performance.now() + 150; performance.now() < end;);
  });
}"""
# Firefox's driver has a module map of its own, so the page must do the importing.
EXPOSE = """
const text = `import * as module from '${args[0]}'; window.${args[1]} = module;`;
document.head.append(Object.assign(document.createElement('script'), {type: 'module', text}));
"""
SUMMARY = "window.example.summary()"
# Slower than the first interaction, with next to no time in its handler.
SLOW_TO_PAINT = """
const button = Object.assign(document.createElement('button'), {id: 'sort', textContent: 'Sort'});
button.addEventListener('click', () => requestAnimationFrame(() => {
  button.textContent = 'Sorted';
  for (const end = performance.now() + args[0]; performance.now() < end;);
}));
document.body.append(button);
"""
# Makes the pointerdown entry the only slow one, without listening to pointerdown.
SLOW_PRESS = """
$('#filter').addEventListener('mousedown', () => {
  for (const end = performance.now() + 200; performance.now() < end;);
});
"""
reports = []
# The invoker of a script's top level is its URL, query included. Later slow frames mustn't push it out.
SLOW_TO_LOAD = """
const text = await (await fetch('/example.js')).text();
const handlers = {};
const source = text.replace('export ', '').replace('function observe(', 'function unused(') + ';return summary;';
const summary = new Function('observe', 'document', source)(
  (type, handle) => { handlers[type] = handle; }, new EventTarget());
const url = origin + args[0];
handlers.event({interactionId: 1, startTime: 10, duration: 200, processingStart: 190, processingEnd: args[1]});
handlers['long-animation-frame']({startTime: 0, duration: 210,
  scripts: [{startTime: 0, duration: 190, sourceURL: url, invoker: url}]});
// A longer task that starts as the interaction ends isn't its cause.
handlers['long-animation-frame']({startTime: 206, duration: 400,
  scripts: [{startTime: 206, duration: 400, sourceURL: url, invoker: 'TimerHandler:setTimeout'}]});
for (let i = 1; i <= 250; i++) handlers['long-animation-frame']({startTime: i * 1000, duration: 60, scripts: []});
return summary();
"""


async def slow(request):
    return web.Response(text=SLOW, content_type="text/javascript")


async def collect(request):
    reports.append(json.loads(await request.text()))
    return web.Response(status=204)


ROUTES = [web.get("/slow.js", slow), web.post("/slow-interactions", collect)]


def check(page):
    page.run(EXPOSE, "/example.js", "example")
    page.until("Boolean(window.example)")
    page.run("await import('/slow.js?user=7');")
    page.run("$('#filter').innerHTML = '<span>Filter results</span>';")
    page.click("#filter span")
    has_interactions = page.js("'interactionId' in (window.PerformanceEventTiming?.prototype ?? {})")
    if has_interactions:
        page.until(f"{SUMMARY}.processing >= 290")
    if page.native:
        page.until(f"{SUMMARY}.culprit?.name === 'filterSlowly'")
        assert page.js(f"{SUMMARY}.culprit.url") == page.origin + "/slow.js"
    if has_interactions:
        assert page.js(f"{SUMMARY}.target") == "filter"
        page.run(SLOW_TO_PAINT, page.js(f"{SUMMARY}.duration") + 80)
        page.click("#sort")
        page.until(f"{SUMMARY}.target === 'sort'")
    assert page.run(SLOW_TO_LOAD, "/widget.js?user=7", 200)["culprit"]["invoker"] == page.origin + "/widget.js"
    page.goto("/next")
    report = page.wait(lambda: reports)[0]
    assert report.get("target") == ("sort" if has_interactions else None)
    if page.native:
        assert dict(report["heaviest"])[page.origin + "/slow.js"] >= 290
    else:
        assert report["heaviest"] == []
        assert "culprit" not in report

    assert "secret" not in json.dumps(page.run(SLOW_TO_LOAD, "/#token=secret", 200)), "an inline script's fragment"
    assert page.run(SLOW_TO_LOAD, "/", 3000)["processing"] == 20, "a wait in confirm() counts as processing"
    starts_after_rounded_end = SLOW_TO_LOAD.replace("processingStart: 190", "processingStart: 212")
    assert page.run(starts_after_rounded_end, "/", 213)["processing"] == 0, "rounding makes processing negative"

    if page.engine == "chromium":  # Firefox reports this press as a mousedown alone, with no interactionId.
        page.goto()
        page.run(EXPOSE, "/example.js", "example")
        page.until("Boolean(window.example)")
        page.run(SLOW_PRESS)
        page.actions().click_and_hold(page.find("#filter")).pause(0.5).release().perform()
        page.until(f"{SUMMARY}.target === 'filter'")
