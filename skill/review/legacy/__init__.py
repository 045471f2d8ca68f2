"""The rules for legacy patterns, which `scan` and `check` share, and how they are matched.
May import what `review` may import.
"""
