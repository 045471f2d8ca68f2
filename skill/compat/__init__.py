"""From a piece of code to its compatibility keys, and from those to a verdict for a target.
May import `syntax` and `ranking`.
"""
