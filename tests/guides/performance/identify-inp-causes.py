import json

from aiohttp import web

NATIVE = "PerformanceObserver.supportedEntryTypes.includes('long-animation-frame')"
BREAK = {"observe('long-animation-frame'": "observe('mark'"}
SLOW = """document.querySelector('#filter').addEventListener('click', function filterSlowly() {
  for (const end = performance.now() + 300; performance.now() < end;);
});"""
# Firefox's driver has a module map of its own, so the page must do the importing.
EXPOSE = """
const text = `import * as module from '${args[0]}'; window.${args[1]} = module;`;
document.head.append(Object.assign(document.createElement('script'), {type: 'module', text}));
"""
SUMMARY = "window.example.summary()"
reports = []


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
    page.click("#filter")
    has_interactions = page.js("'interactionId' in (window.PerformanceEventTiming?.prototype ?? {})")
    if has_interactions:
        page.until(f"{SUMMARY}.processing >= 290")
    if page.native:
        page.until(f"{SUMMARY}.culprit?.name === 'filterSlowly'")
    page.goto("/next")
    report = page.wait(lambda: reports)[0]
    assert report.get("target") == ("filter" if has_interactions else None)
    if page.native:
        assert report["culprit"]["url"] == page.origin + "/slow.js"
        assert dict(report["heaviest"])[page.origin + "/slow.js"] >= 290
    else:
        assert report["heaviest"] == []
        assert "culprit" not in report
