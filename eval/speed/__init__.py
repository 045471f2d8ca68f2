"""Time and memory, beside the peer's.
May import `search`.
"""
