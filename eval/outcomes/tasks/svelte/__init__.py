"""Tasks in the recipe site, in SvelteKit.
May import `eval.outcomes.visit` and `eval.browser`.
"""
