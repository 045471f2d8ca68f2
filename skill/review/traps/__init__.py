"""The `trap` kind: modern features used in a way that fails. `triggers` lists the rules, which are in `css` and `dom`.
May import the rest of `review`, and what that may import.
"""

from .dispatch import find

__all__ = ["find"]
