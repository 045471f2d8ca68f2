"""Firefox subscribes through a push service on loopback. Chromium can't, but it can deliver a message."""

import asyncio
import base64
import json
import socket
import threading

from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

NATIVE = "'PushManager' in window"
BREAK = {"addEventListener('push'": "addEventListener('message'"}
KEY = ec.derive_private_key(7, ec.SECP256R1()).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
with socket.create_server(("127.0.0.1", 0)) as spare:
    PORT = spare.getsockname()[1]
FIREFOX_PREFS = {
    "dom.push.serverURL": f"ws://127.0.0.1:{PORT}/",
    "dom.push.testing.allowInsecureServerURL": True,
    "dom.push.connection.enabled": True,
    "permissions.default.desktop-notification": 1,
}
# No driver can click a system notification, so a worker wrapped round the guide's dispatches the event.
CLICKER = """
importScripts('/sw.js');
addEventListener('message', ({source, data}) => {
  addEventListener('error', ({message}) => source.postMessage(message));
  WindowClient.prototype.focus = async () => source.postMessage('focused');
  clients.openWindow = async () => source.postMessage('opened');
  const notification = {data, close() {}};
  dispatchEvent(Object.assign(new Event('notificationclick'), {notification, waitUntil() {}}));
});
"""
CLICK = """
const {installing, waiting, active} = await navigator.serviceWorker.register('/clicker.js', {scope: '/elsewhere/'});
(installing ?? waiting ?? active).postMessage(args[0]);
return new Promise(resolve => { navigator.serviceWorker.onmessage = ({data}) => resolve(data); });
"""
stored = {}


async def public_key(request):
    return web.Response(text=base64.urlsafe_b64encode(KEY).decode().rstrip("=") + "\n")  # as a file ends


async def subscription(request):
    if "signed_out" in request.cookies:
        raise web.HTTPSeeOther("/")
    stored[request.method] = await request.json()
    return web.Response(status=204)


async def clicker(request):
    return web.Response(text=CLICKER, content_type="text/javascript")


async def push_service(request):
    link = web.WebSocketResponse(protocols=["push-notification"])
    await link.prepare(request)
    async for message in link:
        extra = {"status": 200, "uaid": "0" * 32, "use_webpush": True, "pushEndpoint": f"http://127.0.0.1:{PORT}/to/1"}
        await link.send_json(message.json() | extra)
    return link


ROUTES = [
    web.get("/push/public-key", public_key),
    web.route("*", "/push/subscription", subscription),
    web.get("/clicker.js", clicker),
]


def subscribes(page):
    loop = asyncio.new_event_loop()
    app = web.Application()
    app.add_routes([web.get("/", push_service)])
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", PORT).start())
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        page.run("document.cookie = 'signed_out=1';")
        page.click("#notify")
        page.until("$('#status').textContent.includes('Try again')")
        assert page.js("await (await navigator.serviceWorker.ready).pushManager.getSubscription() === null")
        page.run("document.cookie = 'signed_out=; Max-Age=0';")
        page.click("#notify")
        page.until("$('#status').textContent === 'Notifications are on.'")
        assert stored["PUT"]["endpoint"].endswith("/to/1") and set(stored["PUT"]["keys"]) == {"auth", "p256dh"}
        page.click("#notify")
        page.until("$('#status').textContent === 'Notifications are off.'")
        assert stored["DELETE"] == stored["PUT"]
        page.click("#notify")
        page.until("$('#status').textContent === 'Notifications are on.'")
        page.run("document.cookie = 'signed_out=1';")  # turning them off mustn't need the server
        page.click("#notify")
        page.until("$('#status').textContent === 'Notifications are off.'")
        assert page.js("await (await navigator.serviceWorker.ready).pushManager.getSubscription() === null")
        page.run("document.cookie = 'signed_out=; Max-Age=0';")
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def receives(page):
    page.cdp("Browser.setPermission", permission={"name": "notifications"}, setting="denied", origin=page.origin)
    page.click("#notify")
    page.until("$('#status').textContent.includes('blocked')")
    page.run("Notification.requestPermission = async () => 'default';")  # the prompt was closed unanswered
    page.click("#notify")
    page.until("$('#status').textContent === 'Notifications are off.'")
    page.cdp("Browser.setPermission", permission={"name": "notifications"}, setting="granted", origin=page.origin)
    page.cdp("ServiceWorker.enable")
    message = json.dumps({"title": "Out for delivery", "body": "Today", "tag": "parcel", "url": "/"})
    shown = "(await (await navigator.serviceWorker.ready).getNotifications()).map(n => `${n.title}: ${n.body}`)"
    payloads = {
        message: "Out for delivery: Today",
        "": "Delivery update: ",
        "At the door": "Delivery update: At the door",
        json.dumps({"title": "Late", "body": None, "tag": None}): "Late: ",
    }
    for data, notice in payloads.items():
        # Registrations are numbered from 0 in a profile, and the number is only reported as an event.
        for number in range(30):
            page.cdp("ServiceWorker.deliverPushMessage", origin=page.origin, registrationId=str(number), data=data)
        page.until(f"{shown}.includes(args[0])", notice)
    assert page.run(CLICK, {"url": "/"}) == "focused"
    assert page.run(CLICK, {"url": "/parcel"}) == "opened"
    assert page.run(CLICK, None) == "focused", "a notification with no data leads to the home page"


def check(page):
    if page.native:
        page.wait(lambda: page.visible("#notify"), "the button")
        (receives if page.engine == "chromium" else subscribes)(page)
        page.run("$('#notify').ariaPressed = true")
        assert page.style("#notify", "font-weight") == "700", "the state can be seen"
    else:
        assert not page.visible("#notify") and "email" in page.text("#status")
