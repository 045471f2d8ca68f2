"""The API that the two sites talk to while they are graded."""

import asyncio
from datetime import UTC, datetime, timedelta

from aiohttp import web

COMMENTS = (
    ("Ines", timedelta(days=3, hours=1), 'A <b>wonderful</b> route. <a href="/write.html">Mine is here</a>.'),
    ("Tom", timedelta(hours=2, minutes=5), 'Saved.<script>1</script> <a href="javascript:void 0" onclick=1>More</a>'),
)
LAST_PAGE = 3


class Backend:
    def __init__(self) -> None:
        self.posts: list[dict[str, str]] = []
        self.stock_requests = 0
        self.parcel = "Packed"

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/comments", self.comments),
            web.get("/api/stories", self.stories),
            web.get("/api/stock", self.stock),
            web.get("/api/parcel", self.parcel_now),
            web.get("/api/parcel/stream", self.parcel_stream),
            web.post("/api/{form}", self.accept),
        ]

    async def accept(self, request: web.Request) -> web.Response:
        fields = await request.json() if request.content_type == "application/json" else await request.post()
        self.posts.append({name: str(value) for name, value in fields.items()})
        if request.headers.get("Sec-Fetch-Mode") != "navigate":
            return web.json_response({"ok": True})
        page = '<!doctype html><html lang="en"><title>Received</title><main><h1>Received</h1></main>'
        return web.Response(text=page, content_type="text/html")

    async def comments(self, _: web.Request) -> web.Response:
        now = datetime.now(UTC)
        return web.json_response(
            [
                {"author": author, "posted": (now - age).isoformat(timespec="milliseconds"), "text": text}
                for author, age, text in COMMENTS
            ]
        )

    async def stories(self, request: web.Request) -> web.Response:
        page = int(request.query.get("page", "1"))
        stories = [{"title": f"From the archive {page}.{n}", "summary": "An older walk."} for n in range(1, 9)]
        return web.json_response(stories if page <= LAST_PAGE else [])

    async def stock(self, _: web.Request) -> web.Response:
        self.stock_requests += 1
        return web.json_response({"left": 7}) if self.stock_requests > 1 else web.Response(status=503)

    async def parcel_now(self, _: web.Request) -> web.Response:
        return web.Response(text=self.parcel)

    async def parcel_stream(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        sent = ""
        while True:  # the server cancels this when the page goes
            if sent != self.parcel:
                sent = self.parcel
                await response.write(f"data: {sent}\n\n".encode())
            await asyncio.sleep(0.02)
