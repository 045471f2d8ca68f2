"""The teacher model, and the word table that is trained to imitate it.
May import `corpus`, `sources` and `skill`.
"""
