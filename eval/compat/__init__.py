"""Measures of `compat`: does code resolve to the key that it was generated from?
May import `build` and `skill`.
"""
