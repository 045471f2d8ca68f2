"""Run an example under the conditions of a real page, and compare it with its plain run.
May import the rest of `eval.guides` and `eval.browser`.
"""
