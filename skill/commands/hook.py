from __future__ import annotations

import sys

from ..agents.hooks.events import MAX_EVENT_BYTES, answer
from ..agents.hooks.formats import FORMATS
from ..errors import UsageError
from ..options import parse

HELP = f"""usage: modern-web hook --agent NAME

Answer an agent's hook: read its event on standard input, and print its reply or nothing. Always exits 0.
After an edit, the reply has new findings on the lines just written. On a prompt, it names the guides that fit.
`install --setup` makes the agent call it.

  --agent NAME  {", ".join(FORMATS)}"""


def run(args: list[str]) -> int:
    try:
        words, options = parse(args, valued=("--agent",))
        agent = options.get("--agent", "").lower()
        if words or agent not in FORMATS:
            raise UsageError(f"Give --agent and one of {', '.join(FORMATS)}.")
        if text := answer(agent, sys.stdin.buffer.read(MAX_EVENT_BYTES + 1)):
            print(text, end="", flush=True)
    except Exception as error:  # whatever the cause, the agent's work must go on
        from ..streams import flush_or_discard

        flush_or_discard(sys.stdout)
        cause = " ".join(str(error).split())[:300] or type(error).__name__
        flush_or_discard(sys.stderr, f"modern-web: The hook did nothing: {cause}\n")
    return 0
