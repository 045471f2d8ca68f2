"""Install and run Google's modern-web-guidance in an ignored scratch folder, for side-by-side benchmarks."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import yaml

from build import bake as pipeline
from build.distil.teachers import Local
from skill.atomic import write_atomically
from skill.errors import SkillError

VERSION = "1.0.3"
SCRATCH = Path(__file__).resolve().parent.parent / ".cache" / "peer"
SKILL = SCRATCH / "node_modules/modern-web-guidance/skills/modern-web-guidance"
BAKED = SCRATCH / "baked-plain"
BAKED_WITH_BORROWING = SCRATCH / "baked-borrowing"
SEARCH_ALL = """
import {readFileSync} from 'node:fs';
const {searchUseCases} = await import(process.argv[1]);
const answers = [];
for (const query of JSON.parse(readFileSync(0))) {
  const start = performance.now();
  const hits = (await searchUseCases(query)).map(({id, description}) => ({id, description}));
  answers.push({hits, ms: performance.now() - start});
}
console.log(JSON.stringify(answers));
"""


def environment() -> dict[str, str]:
    return {**os.environ, "DISABLE_TELEMETRY": "1"}


def command() -> list[str]:
    """The peer's command line, installing it first if need be."""
    node = shutil.which("node")
    if not node or int(subprocess.check_output([node, "-p", "parseInt(process.versions.node)"])) < 22:
        raise SkillError("The peer needs Node 22 or newer on PATH.")
    if not SKILL.exists():
        install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(SCRATCH)]
        if subprocess.run([*install, f"modern-web-guidance@{VERSION}"], env=environment()).returncode:
            raise SkillError(f"npm couldn't install modern-web-guidance {VERSION}.")
    return [node, str(SKILL / "modern-web.mjs")]


def search_all(queries: list[str]) -> list[dict[str, Any]]:
    """Each query's `hits` and `ms`, from one warm process."""
    script = [command()[0], "--input-type=module", "-e", SEARCH_ALL, (SKILL / "search.mjs").as_uri()]
    return list(json.loads(subprocess.check_output(script, input=json.dumps(queries).encode(), env=environment())))


def stage_guides() -> Path:
    """Its guides as a folder that our pipeline reads. The package keeps their front matter in a separate index."""
    command()
    folder = SCRATCH / "guides"
    for entry in json.loads((SKILL / "gen/guides.json").read_bytes()):
        page = Path(entry["category"], f"{entry['id']}.md")
        front = yaml.safe_dump({"description": entry["description"], "web-feature-ids": entry["featuresUsed"]})
        write_atomically(folder / page, f"---\n{front}---\n".encode() + (SKILL / "guides" / page).read_bytes())
    return folder


def bake(guides: Path, out: Path, options: pipeline.Options) -> None:
    """Only the first bake is slow: later ones find the teacher's vectors in the cache."""
    if options.evaluation_files and out.exists():
        shutil.rmtree(out)  # a bake keeps the word table that it finds, which may have been trained on these queries
    pipeline.bake(guides, out, Local(), options)
