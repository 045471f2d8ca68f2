"""Which files, and which of their lines, a review reads: the walker, `.gitignore` and git's changes.
May import `syntax` and the modules directly in `skill`.
"""
