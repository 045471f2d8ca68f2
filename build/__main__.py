"""Bake a folder of Markdown into tables that `--data` reads."""

import argparse
import sys
from pathlib import Path

from skill.errors import SkillError
from skill.folders import DATA

from .bake import Options, bake, stale_parts
from .corpus.written import LIBRARY
from .distil.teachers import make_teacher


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m build", description=__doc__)
    parser.add_argument("--guides", type=Path, default=LIBRARY, metavar="DIR")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: data/, for the bundled guides only")
    parser.add_argument("--teacher", default="local", help="local, gemini, or either with :MODEL")
    parser.add_argument("--retrain", action="store_true", help="train the word table from scratch")
    parser.add_argument("--queries", type=Path, nargs="+", default=[], metavar="FILE", help="more training queries")
    parser.add_argument("--situations", type=Path, nargs="+", default=[], metavar="FILE", help="more situations")
    parser.add_argument("--held-out", type=Path, nargs="+", default=[], metavar="FILE", help="more evaluation sets")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if the tables are stale")
    args = parser.parse_args(argv)
    if args.out is None and args.guides.resolve() != LIBRARY:
        parser.error("--guides needs --out, or it would replace the bundled tables")
    out = args.out or Path(DATA).resolve()
    options = Options(args.queries, args.held_out, args.retrain, args.seed, args.situations)
    try:
        if not args.check:
            searcher = bake(args.guides, out, make_teacher(args.teacher), options)
            print(f"Baked {len(searcher.index.spans)} guides ({len(searcher.index.scales)} vectors) into {out}")
        elif stale := stale_parts(args.guides, out, options):
            raise SkillError(f"The tables in {out} are stale ({', '.join(stale)}). Run `make bake`.")
    except (SkillError, OSError) as error:
        print(error, file=sys.stderr)
        return getattr(error, "exit_code", 1)
    except KeyboardInterrupt:
        print("Interrupted. The old tables are whole; run again to resume.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
