"""How right and how fast the findings in source files are.
May import `browser`, `guides` and `speed`.
"""
