"""Keep an answer about a file for as long as the file itself is kept."""

from __future__ import annotations

from ..context import File

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Question = TypeVar("Question", bound=Callable[..., Any])


def remembered(question: Question) -> Question:
    """For a function of a file. Rules ask again for each candidate, which would read a long file over and over.

    `functools.cache` would hold on to whole projects in the MCP server, which runs for hours.
    """

    def answer(file: File, *arguments: object) -> object:
        answers = vars(file).setdefault("trap_answers", {})
        if (question, arguments) not in answers:
            answers[question, arguments] = question(file, *arguments)
        return answers[question, arguments]

    return answer  # type: ignore[return-value]
