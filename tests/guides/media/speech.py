# Recognition needs a vendor's service, so the check sends its events.
NATIVE = "speechSynthesis.getVoices().length"
BREAK = {"speechSynthesis.speak(utterance);": ""}
# With no sound device an utterance ends within milliseconds, too soon to poll for.
NOTES_START = """
const speak = speechSynthesis.speak;
speechSynthesis.speak = utterance => {
  utterance.addEventListener('start', () => { (window.started ??= []).push(utterance.text); });
  speak.call(speechSynthesis, utterance);
};
"""
PRESSES_TWICE = "return [1, 2].map(() => { $('#speak').click(); return $('#speak').ariaPressed; });"
HEARS = """
(window.SpeechRecognition ?? webkitSpeechRecognition).prototype.start = function () {
  this.dispatchEvent(Object.assign(new Event(args[0]), args[1]));
  this.dispatchEvent(new Event('end'));
};
"""


def check_dictation(page):
    page.run(HEARS, "error", {"error": "no-speech"})
    page.click("#dictate")
    assert page.text("#status") == "Nothing was heard."
    page.run("document.body.oninput = ({target}) => { window.typed = target.value; }")
    for is_final in (False, True):
        page.run(HEARS, "result", {"resultIndex": 0, "results": [{"0": {"transcript": "Thanks"}, "isFinal": is_final}]})
        page.click("#dictate")
    assert (page.js("window.typed"), page.text("#status")) == ("Your parcel arrives on Friday. Thanks", "")


def check(page):
    page.run("document.head.insertAdjacentHTML('beforeend', '<style>button { display: inline-flex }</style>')")
    assert page.visible("#dictate") == page.js("'SpeechRecognition' in window || 'webkitSpeechRecognition' in window")
    assert page.visible("#speak") == page.native
    if page.visible("#dictate"):
        check_dictation(page)
    page.run("$('#speak').ariaPressed = true; dispatchEvent(new Event('pagehide'))")  # with no utterance's event
    assert page.js("$('#speak').ariaPressed") == "false"
    if page.native:
        page.run(NOTES_START)
        page.run("$('textarea').value = 'It is 3.5 kg. Sign here'")
        page.click("#speak")
        page.until("window.started?.join('|') === 'It is 3.5 kg.|Sign here'")
        if page.engine == "webkit":
            page.click("#speak")  # with no sound device, WebKitGTK never ends a queued utterance
        page.until("$('#speak').ariaPressed === 'false'")
        assert page.run(PRESSES_TWICE) == ["true", "false"]
        page.until("!speechSynthesis.speaking")
        page.run("window.queued = []; speechSynthesis.speak = ({text}) => queued.push(text)")
        page.js("$('textarea').value = args[0]", "यह घर है। वह बस है।")
        page.click("#speak")
        assert page.js("queued") == ["यह घर है।", "वह बस है।"]

    if page.visible("#dictate"):
        page.run(HEARS, "result", {"resultIndex": 0, "results": [{"0": {"transcript": "Thanks"}, "isFinal": True}]})
        page.run("Object.assign($('textarea'), {value: 'Sent', readOnly: true})")
        page.click("#dictate")
        assert page.js("$('textarea').value") == "Sent"
