"""One grader a task. A class named `ConfirmDelete` grades the task `confirm-delete`.
May import the rest of `grade`, and what that package may import.
"""

import re

from . import journal, shop
from .base import Grader

GRADERS: dict[str, Grader] = {
    re.sub(r"\B(?=[A-Z])", "-", grader.__name__).lower(): grader()
    for module in (shop, journal)
    for grader in vars(module).values()
    if isinstance(grader, type) and issubclass(grader, Grader) and grader is not Grader
}
