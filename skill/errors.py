"""The errors that reach a user, each as one line that names the cause and the fix."""


class SkillError(Exception):
    """Something wasn't found, or the data is damaged."""

    exit_code = 1


class UsageError(SkillError):
    """The call itself is wrong."""

    exit_code = 2
