"""Serve one example on a loopback port of its own, which also gives it fresh storage."""

import asyncio
import mimetypes
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from aiohttp import web
from aiohttp.typedefs import Handler

from .assets import stand_in

# Session storage keeps the errors of a page that the check has since left.
WATCH_ERRORS = """{
const note = error => { sessionStorage.__errors = (sessionStorage.__errors ?? '') + error + '\\n'; };
addEventListener('error', event => note(event.message));
addEventListener('unhandledrejection', event => note(event.reason));
}"""


@dataclass
class Site:
    files: dict[str, str]  # by URL path
    headers: dict[str, str]  # sent with each HTML page
    prelude: str = ""  # script that runs before any of a page's own


@dataclass
class Request:
    method: str
    path: str  # with the query string
    headers: dict[str, str]  # names in lower case


@dataclass
class Server:
    origin: str = ""
    requests: list[Request] = field(default_factory=list)
    not_found: list[str] = field(default_factory=list)


def application(site: Site, routes: Sequence[web.RouteDef], server: Server) -> web.Application:
    @web.middleware
    async def record(request: web.Request, handler: Handler) -> web.StreamResponse:
        headers = {name.lower(): value for name, value in request.headers.items()}
        server.requests.append(Request(request.method, request.path_qs, headers))
        return await handler(request)

    async def static(request: web.Request) -> web.StreamResponse:
        path = "/" if request.path == "/index.html" else request.path
        if path not in site.files and request.method == "GET" and "text/html" in request.headers.get("Accept", ""):
            path = f"{path}.html" if f"{path}.html" in site.files else "/"  # as a single-page app's host does
        kind = mimetypes.guess_type(path)[0] or "text/html"
        if path == "/__watch.js":
            return web.Response(text=WATCH_ERRORS, content_type=kind)
        if path == "/__prelude.js":
            return web.Response(text=site.prelude, content_type=kind)
        if path in site.files and kind == "text/html":
            nonce = re.search(r"'nonce-([^']+)'", " ".join(site.headers.values()))
            scripts = ["/__watch.js", *(["/__prelude.js"] if site.prelude else [])]
            watch = "".join(f'<script src="{src}" nonce="{nonce[1] if nonce else ""}"></script>' for src in scripts)
            return web.Response(
                text=site.files[path].replace("<head>", f"<head>{watch}", 1), content_type=kind, headers=site.headers
            )
        if path in site.files:
            return web.Response(text=site.files[path], content_type=kind)
        if asset := stand_in(PurePosixPath(path).suffix):
            return web.Response(body=asset, content_type=kind)
        server.not_found.append(f"{request.method} {path}")
        raise web.HTTPNotFound

    app = web.Application(middlewares=[record], client_max_size=2**25)
    app.add_routes([*routes, web.route("*", "/{path:.*}", static)])
    return app


@contextmanager
def serve(site: Site, routes: Sequence[web.RouteDef] = ()) -> Iterator[Server]:
    server = Server()
    loop = asyncio.new_event_loop()
    runner = web.AppRunner(application(site, routes, server), shutdown_timeout=0.1, handler_cancellation=True)
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", 0).start())
    server.origin = f"http://localhost:{runner.addresses[0][1]}"
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield server
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
