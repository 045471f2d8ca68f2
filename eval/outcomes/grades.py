"""The grade of one solution."""

from pydantic import BaseModel

CLEAN = "no_console_or_type_errors"


class Grade(BaseModel):
    faults: dict[str, str]  # for each check, why it failed, or "" if it passed
    older_only: list[str] = []  # the checks that failed only with the missing features switched off
    native: bool | None = None  # None if the task has no native way
    script_bytes: int = 0  # added to what the app serves
    fingerprint: str = ""  # of the patch and the graders; while it holds, so does the grade

    @property
    def failed(self) -> dict[str, str]:
        return {check: fault for check, fault in self.faults.items() if fault}
