# WebKitGTK's driver has no way to switch on fake devices, so there the check covers the failure message.
NATIVE = "(await navigator.mediaDevices.enumerateDevices()).some(device => device.kind === 'videoinput')"
BREAK = {"for (const track of stream.getTracks()) track.stop();": ""}
PLAYS = """
const player = Object.assign(document.createElement('video'), {src: $('#save').href, muted: true});
await new Promise((resolve, reject) => { player.onloadeddata = resolve; player.onerror = reject; });
return player.videoWidth;
"""
KEEPS_RECORDER = """
if (window.MediaRecorder) window.MediaRecorder = class extends MediaRecorder {
  constructor(stream) { super(stream); window.recorder = this; }
};
"""


def check(page):
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>canvas { display: block }</style>')")
    assert not page.visible("#photo")
    page.run(KEEPS_RECORDER)
    page.run("$('#record').insertAdjacentHTML('afterbegin', '<svg class=icon width=8 height=8></svg>')")
    page.click("#record")
    if not page.native:
        page.until("/blocked|connected and free/.test($('#status').textContent)")
        assert page.js("$('#snap').disabled")
        return
    page.until("!$('#snap').disabled && $('video').currentTime > 1")
    page.click("#snap")
    assert page.js("$('canvas').width === $('video').videoWidth")
    assert page.js("$('canvas').getContext('2d').getImageData(5, 5, 1, 1).data[3]") == 255
    page.run("document.body.style.width = '280px'")
    assert page.rect("canvas")["width"] <= 280
    page.run("recorder.pause()")  # as an added Pause button does
    page.click("#record")
    page.until("!$('#save').hidden")
    assert page.js("$('video').srcObject.getTracks().map(track => track.readyState)") == ["ended", "ended"]
    page.run("$('video').dispatchEvent(new Event('playing'))")  # it comes late after a quick stop
    assert page.js("$('#snap').disabled")
    assert page.js("!!$('#record .icon')"), "the new text wiped the button's icon"
    assert page.run(PLAYS) > 0
    page.click("#save")
    page.wait(lambda: list(page.downloads.glob("recording*.webm")), "a download with a video's extension")

    page.goto()
    page.run("$('#snap').disabled = false; addEventListener('unload', () => {})")  # not cached for Back
    page.goto("/?elsewhere")
    page.driver.back()
    if page.engine == "firefox":  # the others may cache the page all the same
        page.until("!location.search && $('#snap').disabled")

    page.goto()
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>a { display: inline-block }</style>')")
    assert not page.visible("#save")
    page.run("$('video').style.marginBottom = '300vh'")
    page.click("#record")
    page.until("!$('#snap').disabled && $('video').currentTime > 0.5")
    assert page.rect("video")["bottom"] < 0, "the preview played while out of view"
