"""Tasks in the issue tracker, in React.
May import `eval.outcomes.visit` and `eval.browser`.
"""
