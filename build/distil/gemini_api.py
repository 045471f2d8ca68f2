"""Calls to the Gemini API. Passing faults are retried, and any that lasts becomes one line."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any

from skill.errors import SkillError

ATTEMPTS = 8
LONGEST_WAIT_SECONDS = 60
TIMEOUT_MILLISECONDS = 120_000
PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
# What the SDK lets out when a 200 isn't JSON, such as a proxy's page, or is JSON of another shape.
UNREADABLE_REPLY = (ValueError, TypeError, AttributeError)


class GeminiApi:
    """A google-genai client. It honours GOOGLE_GEMINI_BASE_URL."""

    def __init__(self, first_retry_seconds: float = 2.0) -> None:
        key = os.environ.get("GEMINI_API_KEY") or os.environ.get("GOOGLE_API_KEY")
        if not key:
            raise SkillError("Gemini needs a key: set GEMINI_API_KEY.")
        try:
            import tenacity
            from google import genai
        except ImportError:
            raise SkillError('Gemini needs the `gemini` extra. In the checkout, run: pip install ".[gemini]"') from None
        # Left unset, `vertexai` follows GOOGLE_GENAI_USE_VERTEXAI, which people set for other tools.
        self.client: Any = genai.Client(api_key=key, vertexai=False, http_options={"timeout": TIMEOUT_MILLISECONDS})
        # The SDK's own retries stay off: they don't cover a connection that drops once it is open.
        self.retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(may_pass),
            stop=tenacity.stop_after_attempt(ATTEMPTS),
            wait=tenacity.wait_exponential(first_retry_seconds, max=LONGEST_WAIT_SECONDS)
            + tenacity.wait_random(0, first_retry_seconds),
            reraise=True,
        )

    def embed(self, **request: Any) -> Any:
        return self.send(partial(self.client.models.embed_content, **request))

    def generate(self, **request: Any) -> Any:
        return self.send(partial(self.client.models.generate_content, **request))

    def send(self, request: Callable[[], Any]) -> Any:
        from google.genai.errors import APIError
        from httpx2 import HTTPError

        try:
            return self.retrying(request)
        except (APIError, HTTPError) as error:
            cause = str(error)
        except UNREADABLE_REPLY as error:
            cause = f"its reply isn't the JSON that the API sends ({error})"
        raise SkillError(f"Gemini failed: {' '.join(cause.split())[:200].rstrip('.')}. Run again to resume.")


def may_pass(error: BaseException) -> bool:
    """Whether the same request could succeed a little later."""
    from google.genai.errors import APIError
    from httpx2 import TransportError

    if isinstance(error, APIError):
        return error.code in PASSING_STATUSES
    return isinstance(error, (TransportError, *UNREADABLE_REPLY))
