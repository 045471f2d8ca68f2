"""Bake the browser data from the pinned npm packages, and list the guides whose advice changes."""

import argparse
import sys
from pathlib import Path

from skill.atomic import write_atomically
from skill.compat.browsers import list_versions
from skill.compat.store import COMPAT_FILE, Store
from skill.compat.targets import parse_target
from skill.errors import SkillError
from skill.folders import DATA
from skill.guides.advice import sole_engine
from skill.project.browserslist.data import BROWSERSLIST_FILE
from skill.project.replacements import REPLACEMENTS_FILE

from .corpus import untaught
from .corpus.guides import Guide, read_guides
from .sources import browserslist_table, compat_table, replacements_table
from .sources.npm import installed_version, move_pins_to_latest, read_json

PACKAGES = ["web-features", "@mdn/browser-compat-data", "module-replacements", *browserslist_table.PACKAGES]
MDN_DATA = "@mdn/browser-compat-data/data.json"


def advice_by_key(guide: Guide, store: Store) -> dict[str, str]:
    """What a reader with the default target is told."""
    target = parse_target("widely", store)
    advice = dict.fromkeys(guide.compat_keys, "not in the data")
    for entry in store.keys(guide.compat_keys):
        gaps = list_versions(target.gaps(entry.status), " before ")
        advice[entry.id] = "no fallback" if target.is_met(entry.status) else f"fallback in {gaps}"
    return {**advice, "warning": sole_engine(guide.compat_keys, store) or "none"}


def changed_advice(guides: list[Guide], old: Store, new: Store) -> list[str]:
    lines = []
    for guide in guides:
        before, after = advice_by_key(guide, old), advice_by_key(guide, new)
        lines += [f"{guide.id}: {key}: {before[key]} -> {after[key]}" for key in after if before[key] != after[key]]
    return lines


def refresh(folder: Path, guides_folder: Path) -> None:
    version, guides, path = installed_version("web-features"), read_guides(guides_folder), folder / COMPAT_FILE
    content = compat_table.bake(read_json("web-features/data.json"), version, read_json(MDN_DATA))
    try:
        changes = changed_advice(guides, Store(str(folder), path.read_bytes()), Store(str(folder), content))
    except (FileNotFoundError, SkillError):
        changes = ["There was no readable earlier data to compare with."]
    write_atomically(path, content)
    print(f"Wrote {COMPAT_FILE}: web-features {version}, {len(content):,} bytes.")
    print("\n".join(changes) or "No guide's fallback advice changes.")
    print(untaught.report(read_json("web-features/data.json")["features"], guides))


def refresh_project_data(folder: Path) -> None:
    """The tables that describe users' projects. The runtime reads only the bundled ones, whatever --data says."""
    tables = {
        BROWSERSLIST_FILE: browserslist_table.bake(browserslist_table.read_source()),
        REPLACEMENTS_FILE: replacements_table.bake(Store(str(folder))),
    }
    for name, content in tables.items():
        write_atomically(folder / name, content)
        print(f"Wrote {name}: {len(content):,} bytes.")


def main(args: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m build.compat", description=__doc__)
    parser.add_argument("--latest", action="store_true", help="first move the pins in package.json to the latest")
    parser.add_argument("--out", type=Path, default=Path(DATA), help="the baked folder to write to")
    parser.add_argument("--guides", type=Path, default=Path(DATA, "guides"), help="the guides to report on")
    options = parser.parse_args(args)
    try:
        if options.latest:
            move_pins_to_latest(PACKAGES)
        refresh(options.out, options.guides)
        if options.out.resolve() == Path(DATA).resolve():
            refresh_project_data(options.out)
    except (SkillError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
