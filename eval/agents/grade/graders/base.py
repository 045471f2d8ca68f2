"""What a grader is."""

from abc import ABC, abstractmethod

from eval.agents.grade.visit import Visit


class Grader(ABC):
    """`works`, axe, `native` and `accessible` run in that order in one visit. `fallback` gets a visit of its own."""

    path = "/"

    @abstractmethod
    def works(self, page: Visit) -> None:
        """The prompt's outcome, however it was built. Leave the new interface showing, for axe."""

    @abstractmethod
    def native(self, page: Visit) -> None:
        """The platform does the job, not an imitation of it."""

    def accessible(self, page: Visit) -> None:  # noqa: B027
        """What axe can't see: keyboard use, focus, announcements and motion."""

    def fallback(self, page: Visit) -> None:
        """In a browser without recent features. Where the task is only polish, override this to ask for less."""
        self.works(page)
