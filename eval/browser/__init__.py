"""Drive Chromium, Firefox and WebKit, on pages that a loopback server serves.
May import no other package of `eval`.
"""
