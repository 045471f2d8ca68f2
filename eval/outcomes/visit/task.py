"""What a task is: a request in its docstring, and a `check_…` method for each duty."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeVar

from .expecting import Expecter

Check = TypeVar("Check", bound=Callable[..., None])
# Browsers throw this when their user has blocked site data.
NO_STORAGE = """for (const name of ['localStorage', 'sessionStorage'])
  Object.defineProperty(window, name, {get() { throw new DOMException('Access is denied', 'SecurityError'); }});"""
NOON = "2027-03-03T12:00:00Z"


@dataclass(frozen=True)
class Conditions:
    """Who is visiting, and on what."""

    width: int = 1000
    height: int = 700
    touch: bool = False
    rtl: bool = False
    locale: str = "en-GB"
    zone: str = "Europe/London"
    now: str = ""  # when the page's clock starts; a check can then move it on
    scheme: Literal["light", "dark"] = "light"
    motion: Literal["no-preference", "reduce"] = "no-preference"
    forced_colours: Literal["none", "active"] = "none"
    script: str = ""  # runs before the page's own
    hold: str = ""  # requests that go unanswered, from the start, until the check releases them


def given(**conditions: Any) -> Callable[[Check], Check]:
    def mark(check: Check) -> Check:
        check.__dict__["conditions"] = Conditions(**conditions)
        return check

    return mark


on_a_phone = given(width=320, height=568, touch=True)
right_to_left = given(rtl=True)


class Task(Expecter):
    """Each check starts on a fresh copy of `path`. The first is the request's plain meaning."""

    id: ClassVar[str]
    app: ClassVar[str]
    path: ClassVar[str] = "/"
    is_bug: ClassVar[bool] = False
    native: ClassVar[str] = ""  # a pattern for the platform's own way of doing it, if there is one

    def __init_subclass__(cls) -> None:
        cls.app = cls.__module__.split(".")[-2]
        cls.id = cls.app + re.sub("[A-Z]", r"-\g<0>", cls.__name__).lower()

    @classmethod
    def request(cls) -> str:
        return " ".join(inspect.cleandoc(cls.__doc__ or "").split())

    @classmethod
    def checks(cls) -> dict[str, Callable[..., None]]:
        return {name.removeprefix("check_"): check for name, check in vars(cls).items() if name.startswith("check_")}
