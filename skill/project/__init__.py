"""The user's project: its settings and the browsers that it supports.
May import `compat` and `syntax`.
"""
