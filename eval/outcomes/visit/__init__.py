"""One visit to a built app in Chromium: its stand-in API, the steps that a check takes, and older browsers.
May import `eval.browser`.
"""
