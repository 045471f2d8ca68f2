"""Modern web guidance for coding agents. docs/commands.md describes this API.
The runtime imports only itself and the standard library.
"""

from .errors import SkillError

__version__ = "1.4.0"
__all__ = ["Guide", "Hit", "Searcher", "SkillError", "list_guides", "retrieve", "search"]

TYPE_CHECKING = False  # importing `typing` costs more than a search
if TYPE_CHECKING:
    from .api import Guide, Hit, Searcher, list_guides, retrieve, search
else:

    def __getattr__(name):
        """The API loads on first use, so that a command imports only what it needs."""
        if name not in __all__:
            raise AttributeError(f"module 'skill' has no attribute {name!r}")
        from . import api

        return getattr(api, name)
