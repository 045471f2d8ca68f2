from aiohttp import web

NATIVE = "PerformanceObserver.supportedEntryTypes.includes('largest-contentful-paint')"
BREAK = {" || sent || ": " || "}
HIDE_TWICE = """
window.reports = [];
navigator.sendBeacon = (url, body) => reports.push(JSON.parse(body));
Object.defineProperty(document, 'hidden', {value: true, configurable: true});
for (const turn of [1, 2]) document.dispatchEvent(new Event('visibilitychange'));
delete document.hidden;
return reports;
"""
# The script runs once the page is showing. A prerendered page starts hidden too, but its LCP counts.
START_HIDDEN = """
const page = Object.assign(new EventTarget(), {hidden: false});
const entries = {'visibility-state': [{name: 'hidden'}], navigation: [{activationStart: args[0] ? 1 : 0}]};
const report = Promise.withResolvers();
const source = await (await fetch('/example.js')).text();
new Function('document', 'performance', 'navigator', source)(
  page, {getEntriesByType: type => entries[type]}, {sendBeacon: (url, body) => report.resolve(JSON.parse(body))});
await new Promise(seen => new PerformanceObserver(seen).observe({type: 'largest-contentful-paint', buffered: true}));
await new Promise(requestAnimationFrame);
page.hidden = true;
page.dispatchEvent(new Event('visibilitychange'));
return (await report.promise).lcp;
"""
PAINTED = "await new Promise(seen => new PerformanceObserver(seen).observe({type: args[0], buffered: true}))"


async def timings(request):
    return web.Response(status=204)


ROUTES = [web.post("/api/timings", timings)]


def check(page):
    if page.native:
        page.run(PAINTED, "largest-contentful-paint")
        page.frames()
    reports = page.run(HIDE_TWICE)
    assert len(reports) == 1
    assert [(metric["name"], metric["duration"]) for metric in reports[0]["server"]] == [("db", 53)]
    assert (reports[0]["lcp"] is not None) == page.native
    if page.native:
        assert page.run(START_HIDDEN, False) is None
        assert page.run(START_HIDDEN, True) > 0
