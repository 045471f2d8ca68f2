#!/usr/bin/env python3
"""Run the skill's command with these arguments, and note how many bytes it prints."""

import json
import subprocess
import sys
from pathlib import Path


def main() -> int:
    folder = Path(__file__).resolve().parent
    command = json.loads((folder / ".skill-command.json").read_bytes())
    done = subprocess.run([*command, *sys.argv[1:]], capture_output=True)
    with (folder / ".skill-log.jsonl").open("a", encoding="utf-8") as log:
        print(json.dumps({"args": sys.argv[1:], "printed": len(done.stdout + done.stderr)}), file=log)
    sys.stdout.buffer.write(done.stdout)
    sys.stderr.buffer.write(done.stderr)
    return done.returncode


if __name__ == "__main__":
    sys.exit(main())
