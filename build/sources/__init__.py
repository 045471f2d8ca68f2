"""Outside data, read from the pinned npm packages.
May import `skill`.
"""
