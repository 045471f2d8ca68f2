"""Build a solution, check its types, and run its task's checks on it.
May import the rest of `eval.outcomes`, and `eval.browser`.
"""
