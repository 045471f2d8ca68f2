from aiohttp import web

from build.sources.npm import package_file

NATIVE = "'trustedTypes' in window"
BREAK = {"require-trusted-types-for 'script'; ": ""}


async def library(request):
    return web.Response(body=package_file("dompurify/dist/purify.es.mjs").read_bytes(), content_type="text/javascript")


ROUTES = [web.get("/vendor/purify.es.mjs", library)]


def check(page):
    def refuses(statement):
        return page.run(f"try {{ {statement}; return false; }} catch (error) {{ return error.name === 'TypeError'; }}")

    page.type("textarea", '<em onclick="f()" data-action="f" aria-hidden="true">Hi</em><br><img src=x>')
    page.click("button")
    page.until("$('#preview').innerHTML === '<em>Hi</em><br>'")
    if page.native:
        assert refuses("$('#preview').innerHTML = '<b>raw</b>'")
        assert refuses("trustedTypes.createPolicy('other', {})")
    assert refuses("(await import('/policy.js')).startWorker('/uploads/a.js')")

    page.run("Object.defineProperty($('textarea'), 'value', {value: null})")  # as an API gives a missing biography
    page.click("button")
    assert page.text("#preview") == ""
