"""The keys of CSS: rules, selectors, conditions and values.
May import `uses` and `grammar`.
"""
