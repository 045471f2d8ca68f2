# Recognition needs a vendor's service, so only its button is checked.
NATIVE = "speechSynthesis.getVoices().length"
BREAK = {"speechSynthesis.speak(utterance);": ""}


def check(page):
    assert page.visible("#dictate") == page.js("'SpeechRecognition' in window || 'webkitSpeechRecognition' in window")
    assert page.visible("#speak") == page.native
    if page.native:
        page.run("$('textarea').value = 'Your parcel arrives on Friday. '.repeat(8)")
        page.click("#speak")
        page.until("speechSynthesis.speaking && $('#speak').ariaPressed === 'true'")
        page.click("#speak")
        page.until("!speechSynthesis.speaking && $('#speak').ariaPressed === 'false'")
