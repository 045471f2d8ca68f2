"""Turn a folder of Markdown into a standalone skill."""

import random
import re
import shutil
import textwrap
from pathlib import Path

import yaml

from skill.agents import owned_folder
from skill.agents.payload import copy_skill, runtime_files, skill_files
from skill.errors import UsageError
from skill.folders import INDEX_FILE
from skill.ranking.searcher import Searcher

from .bake import Options, bake
from .corpus.guides import Guide, read_guides
from .corpus.markdown import slugify
from .distil.teachers import make_teacher

NAME = re.compile(r"(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*")
MAX_DESCRIPTION_CHARS = 1024
SELF_CHECK_PAGES = 100
OFF_TOPIC_PROBES = ("best pizza in town", "symptoms of a cold", "football scores tonight", "how to plant tomatoes")
BODY = """
# {name}

Search these docs instead of answering from memory. Below, `DIR` is the absolute path of the folder that holds this
file (`${{CLAUDE_SKILL_DIR}}`). The commands work from any directory. On Windows, use `py -3` in place of `python3`.

```sh
python3 -I -S "DIR/skill/__main__.py" search "a few English words"
python3 -I -S "DIR/skill/__main__.py" retrieve {example}
```

`search` prints up to ten pages, best first; with `--explain` it names each page's best section. Search for one thing
at a time. If nothing fits, rephrase once, then carry on without the docs.

`retrieve` prints pages, or one section with `id#section`. For a long page it prints an outline of section ids.
`list` prints every id.
"""


def default_description(name: str, guides: list[Guide]) -> str:
    longest = sorted(guides, key=lambda guide: -len(guide.body))
    topics = textwrap.shorten(", ".join(dict.fromkeys(guide.title for guide in longest)), 400, placeholder=" and more")
    text = (
        f"Search the {name} documentation offline. Use it before writing code or answering questions about: {topics}."
    )
    return re.sub("[<>]", "", text)  # some hosts refuse angle brackets


def skill_page(name: str, description: str, guides: list[Guide]) -> str:
    front_matter = yaml.safe_dump({"name": name, "description": description}, sort_keys=False, allow_unicode=True)
    return f"---\n{front_matter}---\n" + BODY.format(name=name, example=guides[0].id)


def self_check(searcher: Searcher, guides: list[Guide]) -> str:
    """Search for each page's own title. It shows that the tables work, not how well real questions will do."""
    sample = random.Random(0).sample(guides, min(len(guides), SELF_CHECK_PAGES))
    missed = [guide.id for guide in sample if guide.id not in [hit.id for hit in searcher.search(guide.title[:200], 5)]]
    rejected = sum(not searcher.search(query) for query in OFF_TOPIC_PROBES)
    report = f"Self-check: {len(sample) - len(missed)} of {len(sample)} pages are in the top 5 for their own title"
    report += f", and {rejected} of {len(OFF_TOPIC_PROBES)} off-topic queries get []."
    return report + (f"\nA `description` in the front matter would help: {', '.join(missed[:8])}" if missed else "")


def create(docs: Path, out: Path, name: str | None, description: str | None, teacher: str) -> None:
    name = name or slugify(docs.resolve().name)
    if not NAME.fullmatch(name):
        raise UsageError(f"The name {name!r} must be up to 64 lower-case letters, digits and hyphens. Set --name.")
    if description and (len(description) > MAX_DESCRIPTION_CHARS or re.search("[<>]|---", description)):
        raise UsageError(f"The description must be at most {MAX_DESCRIPTION_CHARS} characters, without <, > or ---.")
    guides = read_guides(docs)
    folder = out.resolve() / name
    if folder.is_relative_to(docs.resolve()):
        raise UsageError(f"The skill would be written inside {docs}. Give --out another folder.")
    agents = owned_folder.read_manifest(folder).agents  # refuses a folder that isn't ours, before the slow part

    def fill(draft: Path) -> None:
        notices = {
            path: source for path, source in skill_files().items() if re.search("LICENSE|NOTICE|Copyright", path)
        }
        copy_skill(draft, runtime_files() | notices)
        (draft / "SKILL.md").write_bytes(
            skill_page(name, description or default_description(name, guides), guides).encode()
        )
        for table in [*folder.glob(f"data/{INDEX_FILE}"), *folder.glob("data/words-*.bin")]:
            shutil.copy(table, draft / "data")  # so that only what changed is embedded again
        print(self_check(bake(docs, draft / "data", make_teacher(teacher), Options()), guides))

    for note in owned_folder.replace(folder, fill, agents):
        print(note)
    print(f'Made {folder} from {len(guides)} pages. To install it:\n  python3 "{folder}/skill/__main__.py" install')
