"""Run an agent so that nothing it starts outlives its time limit, or the harness."""

import os
import signal
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from time import monotonic

import psutil

# Blocks on a pipe that only the harness holds, so it fires even if the harness is killed outright.
WATCHDOG = 'read _; kill -s KILL -- "-$1"'
OUTPUT_LIMIT = 50_000_000  # bytes; the end is kept, because it says how the run went


class Interrupted(Exception):
    """The harness is stopping, so this run has no result."""


@dataclass
class Exit:
    code: int | None  # None after a time-out
    stdout: str
    stderr: str
    seconds: float


def run_bounded(
    command: Sequence[str], cwd: Path, env: Mapping[str, str], timeout: float, stop: threading.Event
) -> Exit:
    started = monotonic()
    # Files, not pipes: a server that the agent leaves running would hold a pipe open.
    with TemporaryFile() as out, TemporaryFile() as err:
        agent = subprocess.Popen(
            command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=out, stderr=err, start_new_session=True
        )
        watchdog = subprocess.Popen(
            ["/bin/sh", "-c", WATCHDOG, "watchdog", str(agent.pid)], stdin=subprocess.PIPE, start_new_session=True
        )
        # Agents run their shells in groups of their own, so the family is followed as well as the group.
        family: set[psutil.Process] = set()
        try:
            while (code := agent.poll()) is None:
                with suppress(psutil.Error):
                    family.update(psutil.Process(agent.pid).children(recursive=True))
                if stop.is_set():
                    raise Interrupted
                if monotonic() - started > timeout:
                    break
                stop.wait(0.1)
        finally:
            watchdog.kill()
            watchdog.communicate()
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(agent.pid, signal.SIGKILL)
            for process in family:
                with suppress(psutil.Error):
                    process.kill()
            agent.wait()
        texts = []
        for file in (out, err):
            file.seek(max(0, file.seek(0, os.SEEK_END) - OUTPUT_LIMIT))
            texts.append(file.read().decode(errors="replace"))
    return Exit(code, texts[0], texts[1], monotonic() - started)
