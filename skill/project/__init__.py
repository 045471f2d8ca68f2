"""The user's project: its settings and the browsers that it supports.
May import `compat`, `syntax` and `ranking`.
"""
