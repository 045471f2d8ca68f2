"""Tasks in the library's site, which has no build step.
May import `eval.outcomes.visit` and `eval.browser`.
"""
