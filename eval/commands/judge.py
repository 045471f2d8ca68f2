"""Have Gemini grade the pooled hits that have no label, and report its agreement with labels of your own."""

import argparse
import json
from pathlib import Path

from sklearn.metrics import cohen_kappa_score
from tqdm import tqdm

from build.corpus.training_queries import read_lines
from build.distil.gemini_api import GeminiApi
from eval.search import corpus, judge, rankers
from eval.search.query_sets import read_cases, resolve
from skill.atomic import write_atomically
from skill.errors import SkillError


def configure(parser: argparse.ArgumentParser) -> None:
    corpus.add_options(parser)
    parser.add_argument("--rankers", nargs="+", default=["ours"], metavar="NAME", help="whose hits to pool")
    parser.add_argument("--depth", type=int, default=5, help="how many hits of each")
    parser.add_argument("--model", default=judge.MODEL)
    parser.add_argument("--out", type=Path, required=True, help="a graded query set; a second run adds to it")
    parser.add_argument("--labels", type=Path, help="a graded query set to measure the judge against")


def recorded_judges(path: Path) -> dict[str, dict[str, str]]:
    """By query and guide id, the model that gave each label. Labels from elsewhere have none."""
    judges: dict[str, dict[str, str]] = {}
    for origin, line in read_lines(path):
        row = {key.lower(): value for key, value in json.loads(line).items()}
        if not isinstance(row.get("judges", {}), dict):
            raise SkillError(f'{origin}: "judges" must map ids to model names.')
        judges.setdefault(row["query"].strip(), {}).update(row.get("judges", {}))
    return judges


def run(args: argparse.Namespace) -> int:
    api = GeminiApi()
    loaded = corpus.load(args)
    library = loaded.library
    theirs = resolve(read_cases([args.labels]), loaded.canonical) if args.labels else []
    if args.labels and not any(case.grades for case in theirs):
        raise SkillError(f"{args.labels} labels no guide of this library.")

    answering_models: set[str] = set()

    def ask(query: str, id_: str) -> judge.Judgement:
        judgement = judge.grade(api, args.model, query, library.text(library.by_name[id_]))
        answering_models.add(judgement.model)
        return judgement

    rows: dict[str, dict[str, int]] = {}
    sources = {}
    for case in [*(read_cases([args.out]) if args.out.exists() else []), *loaded.cases]:
        rows.setdefault(case.query, {}).update(case.grades)
        sources[case.query] = case.source
    judges = recorded_judges(args.out) if args.out.exists() else {}
    pooled = {
        (case.query, id_)
        for name in args.rankers
        for case, answer in zip(loaded.cases, rankers.answers(name, loaded), strict=True)
        for id_ in answer.ids[: args.depth]
        if id_ in library.by_name and id_ not in rows[case.query]
    }
    try:
        for query, id_ in tqdm(sorted(pooled), desc="Judging"):
            judgement = ask(query, id_)
            rows[query][id_] = judgement.grade
            judges.setdefault(query, {})[id_] = judgement.model
    finally:
        records = (
            {"query": query, "labels": labels, "source": sources[query], "judges": judges.get(query, {})}
            for query, labels in rows.items()
        )
        write_atomically(args.out, "".join(json.dumps(record) + "\n" for record in records).encode())
    print(f"{len(pooled)} hits model-labelled by {', '.join(sorted(answering_models)) or args.model}, in {args.out}")
    if theirs:
        pairs = [(given, ask(case.query, id_).grade) for case in theirs for id_, given in case.grades.items()]
        if len({value for pair in pairs for value in pair}) == 1:
            raise SkillError(f"Kappa is undefined when every grade is the same. Add other grades to {args.labels}.")
        kappa = cohen_kappa_score(*zip(*pairs, strict=True), labels=[0, 1, 2], weights="quadratic")
        print(f"Quadratic weighted kappa with {args.labels}: {kappa:.3f} over {len(pairs)} labels")
    return 0
