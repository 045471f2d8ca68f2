"""Ask the real browserslist package, and list where our resolver differs from it."""

import json
import os
import subprocess
from pathlib import Path

from skill.project.browserslist.data import Data
from skill.project.browserslist.queries import Resolver
from skill.project.files import folders_above

DEFAULT_CONFIGS = {  # as each tool's new project or built-in default has it
    "Create React App": [">0.2%", "not dead", "not op_mini all"],
    "Angular": ["baseline widely available on 2026-05-07"],
    "Next.js": ["chrome 111", "edge 111", "firefox 111", "safari 16.4"],
    "Vue CLI": ["> 1%", "last 2 versions", "not dead", "not ie 11"],
}


def ask(cases: list[tuple[list[str] | None, Path]]) -> list[set[str] | None]:
    """The releases for each list of queries in its folder, or None if it is refused. No queries means the config."""
    done = subprocess.run(
        ["node", Path(__file__).with_name("oracle.cjs")],
        input=json.dumps([{"queries": queries, "path": str(folder)} for queries, folder in cases]).encode(),
        env={**os.environ, "TZ": "UTC", "BROWSERSLIST_IGNORE_OLD_DATA": "1"},
        stdout=subprocess.PIPE,
        check=True,
    )
    return [None if releases is None else set(releases) for releases in json.loads(done.stdout)]


def differences(configs: list[list[str]], folder: Path) -> list[str]:
    """A line for each config that doesn't select exactly the same releases, or that only one side refuses."""
    data, lines = Data(), []
    for queries, expected in zip(configs, ask([(queries, folder) for queries in configs]), strict=True):
        selection = Resolver(folders_above(str(folder)), data).resolve(queries)
        ours = None if selection.unresolved else {" ".join(release) for release in selection.listed}
        if ours is None or expected is None:
            lines += [f"{queries}: refused only by {'us' if ours is None else 'it'}"] if ours != expected else []
        elif ours != expected:
            lines.append(f"{queries}: only ours {sorted(ours - expected)[:4]}, only its {sorted(expected - ours)[:4]}")
    return lines
