"""Whether code is ready for browsers that lack what it uses: feature tests, `@supports` and fallbacks.
May import `compat` and `syntax`.
"""
