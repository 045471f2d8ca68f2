"""Grade a solution by what it does in a browser.
May import `eval.browser` and the files directly in `eval.agents`.
"""
