"""Answer a page's requests from the built app and its sample data. A check can hold replies back, or fail them."""

import json
import mimetypes
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from playwright.sync_api import Error, Route

ORIGIN = "http://localhost"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" style="background:#579"/>'
Record = dict[str, Any]


@dataclass
class Call:
    line: str  # as in "GET /api/books?q=salt"
    body: Any
    route: Route


def answer(data: dict[str, list[Record]], method: str, address: str, body: Any) -> tuple[int, object]:
    """The API that each app's README describes: a status and a reply."""
    url = urlsplit(address)
    name, _, id_ = url.path.removeprefix("/api/").partition("/")
    if name not in data:
        return 404, {"error": "No such collection"}
    records = data[name]
    if not id_:
        if method == "GET":
            return 200, search(records, dict(parse_qsl(url.query)))
        if method == "PUT" and isinstance(body, list):
            data[name] = body
            return 200, body
        if method == "POST" and isinstance(body, dict):
            records.append({**body, "id": 1 + max((record["id"] for record in records), default=0)})
            return 201, records[-1]
        return 400, {"error": "Bad request"}
    record = next((record for record in records if str(record["id"]) == id_), None)
    if record is None:
        return 404, {"error": "No such record"}
    if method == "DELETE":
        records.remove(record)
        return 200, {}
    if method == "PATCH" and isinstance(body, dict):
        record.update(body)
    return 200, record


def search(records: list[Record], query: dict[str, str]) -> list[Record]:
    words = query.pop("q", "").lower()
    start, limit = (query.pop(name, "") for name in ("offset", "limit"))
    found = [
        record
        for record in records
        if words in str(record.get("title") or record.get("name") or record.get("text")).lower()
        and all(str(record[field]) == value for field, value in query.items() if field in record)
    ]
    return found[int(start) if start.isdecimal() else 0 :][: int(limit) if limit.isdecimal() else None]


class Backend:
    """Patterns are matched against the start of a request's line."""

    def __init__(self, files: Mapping[str, bytes], data: dict[str, list[Record]]) -> None:
        self.files = files
        self.data = data
        self.calls: list[Call] = []
        self.held: list[Call] = []
        self.holding = ""
        self.failing = ""
        self.offline = False  # whether a failure is a lost connection, not a 500

    def sent(self, pattern: str) -> list[Call]:
        return [call for call in self.calls if re.match(pattern, call.line)]

    def receive(self, route: Route) -> None:
        request = route.request
        if not request.url.startswith(f"{ORIGIN}/"):
            route.abort()
            return
        body = None
        with suppress(ValueError):
            body = json.loads(request.post_data_buffer or b"")
        call = Call(f"{request.method} {request.url.removeprefix(ORIGIN)}", body, route)
        self.calls.append(call)
        if self.holding and re.match(self.holding, call.line):
            self.held.append(call)
        else:
            self.reply(call)

    def reply(self, call: Call) -> None:
        """A held request takes effect only now, as if it had been slow to reach the server."""
        method, address = call.line.split(" ", 1)
        with suppress(Error):  # the page may have given up on it
            if self.failing and re.match(self.failing, call.line):
                if self.offline:
                    call.route.abort()
                else:
                    call.route.fulfill(status=500, json={"error": "Internal"})
            elif address.startswith("/api/"):
                status, content = answer(self.data, method, address, call.body)
                call.route.fulfill(status=status, body=json.dumps(content), content_type="application/json")
            else:
                self.send_file(call.route, unquote(urlsplit(address).path).lstrip("/"))

    def send_file(self, route: Route, path: str) -> None:
        if size := re.fullmatch(r"img/(\d+)x(\d+)\.svg", path):
            route.fulfill(body=PICTURE.format(*size.groups()), content_type="image/svg+xml")
            return
        names = [path] if "." in path else [f"{path}.html", "index.html"]
        if name := next((name for name in names if name in self.files), ""):
            route.fulfill(body=self.files[name], content_type=f"{mimetypes.guess_type(name)[0]}; charset=utf-8")
        else:
            route.fulfill(status=404)
