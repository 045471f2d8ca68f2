"""Tasks in the hotel desk, in Vue.
May import `eval.outcomes.visit` and `eval.browser`.
"""
