"""Drive Chromium, Firefox and WebKit, on pages that a loopback server serves.
Imports no other package of `eval`.
"""
