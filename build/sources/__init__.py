"""Outside data, read from the pinned npm packages, and the compatibility table that is made of it.
May import `skill`.
"""
