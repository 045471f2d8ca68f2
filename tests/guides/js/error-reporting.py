import json

from aiohttp import web

NATIVE = "'reportError' in window"
BREAK = {"{ capture: true }": "{}"}
reports = []
FAULTS = """
Promise.reject(new DOMException('Stopped', 'AbortError'));
Promise.reject('plain text');
for (let i = 0; i < 3; i++) setTimeout(() => { throw new TypeError('Repeated') });
document.body.append(Object.assign(new Image(), {alt: '', src: '/broken?token=secret'}));
"""

ODD_FAULTS = """
document.body.insertAdjacentHTML('beforeend', '<svg><image href="/broken?svg" width="9" height="9"/></svg>');
reportError(Object.assign(new Error('Inline'), {stack: `boom@${origin}/#token=secret:9:31`}));
reportError(Object.assign(new Error('Evaluated'), {stack: `@${origin}/?token=secret line 1 > eval:1:1`}));
reportError(Object.assign(Object.create(null), {bare: true}));
throw {status: 403, token: 'secret'};
"""
TIME_IN_QUERY = """
reportError(Object.assign(new Error('Timed'), {stack: `@${origin}/?at=12:30:45&token=secret line 1 > eval:1:1`}));
"""
FAILED_IMPORT = {"type": "module", "text": "import '/broken'"}
LONG_MESSAGE = "(async function validate() { throw new Error('Too long. '.repeat(200)) })()"


async def collect(request):
    reports.append(json.loads(await request.text()))
    return web.Response(status=204)


async def faults(request):
    return web.Response(text=FAULTS, content_type="text/javascript")


async def throws(request):
    return web.Response(text="throw new Error('Located')", content_type="text/javascript")


async def unparsable(request):
    return web.Response(text="\nlet total = ;", content_type="text/javascript")


async def broken(request):
    return web.Response(status=500)


ROUTES = [
    web.post("/errors", collect),
    web.get("/faults.js", faults),
    web.get("/throws.js", throws),
    web.get("/unparsable.js", unparsable),
    web.get("/broken", broken),
    web.get("/broken/{index}", broken),
]


def check(page):
    page.goto("/?token=secret")
    page.run("document.head.append(Object.assign(document.createElement('script'), {src: '/faults.js'}))")
    page.wait(lambda: len(reports) >= 3, "three reports")
    page.click("button")
    handled = page.wait(lambda: [r for r in reports if r["message"] == "Draft unreadable"], "the handled error")[0]
    assert handled["cause"]["name"] == "SyntaxError" and "example.js" in handled["stack"]
    assert "couldn't" in page.text("[role=alert]")
    assert sorted((report["kind"], report["message"]) for report in reports) == [
        ("error", "Draft unreadable"),
        ("error", "Repeated"),
        ("rejection", "plain text"),
        ("resource", f"{page.origin}/broken"),
    ]
    page.run("document.head.append(Object.assign(document.createElement('script'), {src: '/throws.js?token=secret'}))")
    located = page.wait(lambda: [r for r in reports if r["message"] == "Located"], "the error with a query")[0]
    assert "/throws.js:1:" in located["stack"]
    page.run("document.head.append(Object.assign(document.createElement('script'), {text: args[0]}))", ODD_FAULTS)
    page.wait(lambda: {"Object with status,token", "/broken", "Evaluated"} <= {report["message"] for report in reports})
    page.wait(lambda: f"boom@{page.origin}/:9:31" in [report.get("stack") for report in reports], "a Firefox stack")
    page.wait(lambda: "Object with bare" in [report["message"] for report in reports], "an object with no prototype")
    assert "secret" not in json.dumps(reports)

    page.goto()
    page.run("""
      const load = (index) => new Promise((onerror) =>
        document.body.append(Object.assign(new Image(), {alt: '', src: `/broken/${index}`, onerror})));
      await Promise.all([...Array(12).keys()].map(load));
    """)
    page.click("button")
    page.wait(lambda: [r["message"] for r in reports].count("Draft unreadable") == 2, "an error after broken images")
    page.run(
        "document.head.append(Object.assign(document.createElement('script'), {src: '/unparsable.js?token=secret'}))"
    )
    page.wait(lambda: any("/unparsable.js:2:" in r.get("where", "") for r in reports), "a syntax error's file and line")
    page.goto()  # the broken images used up the cap
    page.run("document.head.append(Object.assign(document.createElement('script'), args[0]))", FAILED_IMPORT)
    page.wait(lambda: "<script>" in [report["message"] for report in reports], "an inline module's failed import")
    page.run("document.head.append(Object.assign(document.createElement('script'), {text: args[0]}))", LONG_MESSAGE)
    page.wait(lambda: any("validate" in report.get("stack", "") for report in reports), "a long message's frames")
    page.run("document.head.append(Object.assign(document.createElement('script'), {text: args[0]}))", TIME_IN_QUERY)
    timed = page.wait(lambda: [r for r in reports if r["message"] == "Timed"], "the error with a time in its query")[0]
    assert "secret" not in timed["stack"], "a time in the query was taken for a line and column"
    page.run("delete sessionStorage.__errors")  # these errors were the point
