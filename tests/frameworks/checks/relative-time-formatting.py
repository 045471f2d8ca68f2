RETURN_LATER = """
window.Date.now = () => Date.parse('2026-03-09T14:30:00Z') + args[0] * 1000;
document.dispatchEvent(new Event('visibilitychange'));
"""
WORDS = {59: "now", 61: "1 minute ago", -45: "now", -7200: "in 2 hours", 3 * 86400: "3 days ago"}


def check(page, ui):
    for seconds, words in WORDS.items():
        page.run(RETURN_LATER, seconds)
        ui.has(ui.shows(words), "datetime", "2026-03-09T14:30:00Z")
        ui.other.shows(words)
