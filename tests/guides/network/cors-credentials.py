import os
import socket
import subprocess
from contextlib import closing
from http.client import HTTPConnection

from aiohttp.test_utils import unused_port

NATIVE = "'credentials' in Request.prototype"
BREAK = {"credentials: 'include'": "credentials: 'same-origin'"}


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def check(page):
    def click(button, message):
        page.run("$('[role=status]').textContent = ''")
        page.click(button)
        page.until("$('[role=status]').textContent.startsWith(args[0])", message)

    port = unused_port()
    api = f"http://localhost:{port}"
    source = page.js("(await fetch('/server.mjs')).text()")
    environment = {**os.environ, "PORT": str(port), "APP_ORIGINS": page.origin}
    with subprocess.Popen(["node", "--input-type=module", "--eval", source], env=environment) as node:
        try:
            page.wait(lambda: listening(port), "the guide's server listens")
            page.run("$('[data-api]').dataset.api = args[0]", api)
            page.run("$('#save').ariaDisabled = 'false'")  # which means enabled
            click("#save", "Sign in first")
            click("#join", "Done")
            click("#save", "Done")
            assert page.js("(await fetch(args[0], {credentials: 'include'})).headers.get('ETag')", api) == '"2"'
            assert page.js("(await fetch(args[0], {method: 'DELETE', credentials: 'include'})).ok", api)
            conditional = {"method": "PUT", "credentials": "include", "headers": {"If-Match": '"2"'}}
            assert page.js("(await fetch(args[0], args[1])).ok", api, conditional), "the ETag can't be sent back"
            with closing(HTTPConnection("127.0.0.1", port)) as same_origin:  # a proxied HEAD has no Origin
                same_origin.request("HEAD", "/")
                assert same_origin.getresponse().status == 401

            page.driver.get(page.origin.replace("localhost", "127.0.0.1"))
            page.run("$('[data-api]').dataset.api = args[0]", api)
            click("#join", "Couldn't reach")
            click("#save", "Couldn't reach")
            page.goto()
        finally:
            node.terminate()
