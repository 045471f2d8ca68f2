"""The tasks, a package for each app. A class is one task: its docstring is the request, and its methods the checks.
May import `eval.outcomes.visit` and `eval.browser`.
"""
