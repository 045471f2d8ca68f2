"""Time and memory, beside the peer's.
May import `browser` and `search`.
"""
