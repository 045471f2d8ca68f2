"""Traps in styles, one module a topic.
May import the helpers in `traps`, and `syntax`.
"""
