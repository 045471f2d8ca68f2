"""The one mapping from CSS, markup and script to the most specific compatibility keys. `mapper` is its front.
May import `syntax`, and the store of `compat`.
"""
