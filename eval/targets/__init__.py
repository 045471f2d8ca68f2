"""The browserslist resolver against the real package, on generated queries.
May import `build` and `skill`.
"""
