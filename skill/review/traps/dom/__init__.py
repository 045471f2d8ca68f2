"""Traps in markup and scripts, one module a topic.
May import the helpers in `traps`, and `syntax`.
"""
