from aiohttp import web

from build.sources.npm import package_file

NATIVE = "'setHTML' in Element.prototype"
BREAK = {"target.setHTML(html, { sanitizer })": "target.setHTMLUnsafe(html)"}
HOSTILE = (
    '<div><p id="preview" style="color:red" data-x="1" onclick="f()"><strong>Hi</strong></p></div>'
    '<img src="a.png" onload="document.title = 1"><script>f()</script><style>p {}</style><!-- note -->'
    '<a href="javascript:f()">bad</a><a href="/help">good</a><h2><b>Title</b></h2><pre>code</pre>'
    "<span><del>old</del></span><table><tr><td>cell</td></tr></table>"
    '<ol start="3"><li>third</li></ol>'
)
REL = 'rel="nofollow ugc noreferrer"'


async def library(request):
    return web.Response(body=package_file("dompurify/dist/purify.es.mjs").read_bytes(), content_type="text/javascript")


ROUTES = [web.get("/vendor/purify.es.mjs", library)]


def check(page, server):
    page.run("$('textarea').value = args[0]", HOSTILE)
    page.click("button")
    page.until("!!$('#preview a[rel]')")
    expected = (
        f'<div><p><strong>Hi</strong></p></div><a {REL}>bad</a><a href="/help" {REL}>good</a>'
        "<h2><b>Title</b></h2><pre>code</pre><del>old</del><table><tbody><tr><td>cell</td></tr></tbody></table>"
        '<ol start="3"><li>third</li></ol>'
    )
    assert page.js("$('#preview').innerHTML") == expected
    assert any("purify" in request.path for request in server.requests) != page.native
