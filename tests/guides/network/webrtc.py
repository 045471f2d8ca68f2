from aiohttp import web

NATIVE = "window.RTCPeerConnection"
BREAK = {"polite = role.polite;": "polite = false;"}
CHROMIUM_FLAGS = ["--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns"]
FIREFOX_PREFS = {
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
}
peers, held = [], []


async def ice_servers(request):
    return web.json_response([])


async def room(request):
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    peers.append(socket)
    await socket.send_json({})  # a heartbeat must not start the call
    if len(peers) == 2:
        for peer in peers:
            await peer.send_json({"polite": peer is socket})
    async for frame in socket:
        held.append((peers[peers[0] is socket], frame.data))
        if len({id(peer) for peer, _ in held}) == 2:  # both have offered, so the offers collide
            await deliver()
    for peer in peers:
        await peer.close()
    return socket


async def deliver():
    for index, (peer, message) in enumerate(held):
        if message:
            held[index] = (peer, None)
            await peer.send_str(message)


ROUTES = [web.get("/ice-servers", ice_servers), web.get("/room", room)]
SMALL_CAMERA = """
for (const view of [window, frames[0]]) {
  const devices = view.navigator.mediaDevices, open = devices.getUserMedia.bind(devices);
  devices.getUserMedia = async wanted => view.camera = await open({...wanted, video: {width: 160, frameRate: 5}});
}
"""
KEEP_SENDER = """
const addTrack = RTCPeerConnection.prototype.addTrack;
RTCPeerConnection.prototype.addTrack = function (...given) {
  window.connection = this;
  return window.sender = addTrack.apply(this, given);
};
"""


def on_both(page, expression):
    page.until(f"[window, frames[0]].every(({{document, camera}}) => {expression})")


def check(page):
    page.run("$('#call').insertAdjacentHTML('afterbegin', '<svg class=icon width=8 height=8></svg>')")
    if not page.native:
        page.click("button")
        assert page.text("[role=status]") == "This browser can't make calls."
        return
    page.run(
        "const frame = Object.assign(document.createElement('iframe'), {src: '/', title: 'Second peer'});"
        "await new Promise(loaded => { frame.onload = loaded; document.body.append(frame); });"
    )
    page.run(SMALL_CAMERA)
    page.run(KEEP_SENDER)
    page.click("button")
    page.until("$('[role=status]').textContent.startsWith('Waiting')")
    page.wait(lambda: peers, "the first peer joins")
    page.frames(10)
    assert not page.js("window.sender"), "a heartbeat started the call"
    page.run("frames[0].document.querySelector('button').click()")
    page.wait(lambda: len(peers) == 2, "both peers join")
    on_both(page, "document.querySelector('[role=status]').textContent === 'Connected.'")
    on_both(page, "document.querySelector('video').videoWidth > 0")
    page.run("window.shown = $('video').srcObject; connection.ontrack({streams: []})")
    assert page.js("$('video').srcObject === shown"), "a track with no stream blanked the call"
    page.run("window.shared = sender.track.clone(); await sender.replaceTrack(shared);")
    page.click("button")
    on_both(page, "document.querySelector('[role=status]').textContent === 'Call ended.'")
    assert page.js("shared.readyState") == "ended"
    on_both(page, "camera.getTracks().every(track => track.readyState === 'ended')")
    on_both(page, "!document.querySelector('video').srcObject")
    page.run("$('video').width = 3000")
    assert page.rect("video")["right"] <= page.js("innerWidth")

    assert page.js("!!$('#call .icon')"), "the new text wiped the button's icon"

    page.run("const Real = WebSocket; window.WebSocket = class extends Real { constructor() { super('/') } }")
    page.click("button")
    page.until("$('[role=status]').textContent.includes('reach the server')")
