"""How right and how fast the findings in source files are.
May import `guides`, `speed`, `browser` and `search`.
"""
