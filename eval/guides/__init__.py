"""Lint the guides, and prove their examples in three engines.
May import `browser` and `search`.
"""
