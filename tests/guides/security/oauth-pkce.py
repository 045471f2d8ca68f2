import base64
import hashlib
from urllib.parse import urlencode

from aiohttp import web

NATIVE = "crypto.subtle"
BREAK = {"reply.get('state') !== attempt.state": "false"}
provider = {"forge": True}


async def authorize(request):
    query = request.query
    provider["challenge"] = query["code_challenge"]
    state = "forged" if provider["forge"] else query["state"]
    raise web.HTTPFound(f"{query['redirect_uri']}?{urlencode({'code': 'c1', 'state': state})}")


async def token(request):
    form = await request.post()
    digest = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest()).decode().rstrip("=")
    if (digest, form["code"]) != (provider.pop("challenge"), "c1") or len(form["code_verifier"]) < 43:
        raise web.HTTPBadRequest
    return web.json_response({"access_token": "t0ken", "token_type": "Bearer"})


async def me(request):
    if request.headers["Authorization"] != "Bearer t0ken":
        raise web.HTTPUnauthorized
    return web.json_response({"name": "Ada"})


ROUTES = [web.get("/idp/authorize", authorize), web.post("/idp/token", token), web.get("/api/me", me)]


def check(page, server):
    page.click("#sign-in")
    page.until("$('#status').textContent.includes('Try again')")
    assert not any(request.path == "/idp/token" for request in server.requests)
    provider["forge"] = False
    page.run("const form = document.createElement('form'); $('#sign-in').before(form); form.append($('#sign-in'))")
    page.click("#sign-in")
    page.until("$('#status').textContent === 'Signed in as Ada.'")
    assert page.js("[location.href, sessionStorage.length, localStorage.length]") == [page.origin + "/", 0, 0]
    page.goto("/callback/?code=c1&state=forged")
    page.until("$('#status').textContent.includes('Try again')")
    assert page.js("location.search") == ""
