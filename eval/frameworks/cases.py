"""What is proved in an app: each section as `retrieve` prints it, and the naive adaptations that must fail."""

import runpy
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from build.corpus.frameworks import SECTIONS, read_sections
from build.corpus.markdown import split_sections
from build.corpus.written import LIBRARY
from skill.errors import SkillError
from skill.guides.frameworks import FRAMEWORK_CATEGORY, section_for

from .apps import APPS, ROOT

TESTS = ROOT / "tests" / "frameworks"


@dataclass
class Fault:
    """A mistake that people make in adapting `guide`. With the replacements in `naive`, the proof must fail.

    `symptom` is a pattern that the failure must match, so that it fails for the stated reason. A fault that the
    section's own example can't show brings `files`, which replace or join the section's, and its own `check`,
    which runs once, after hydration.
    """

    guide: str
    naive: dict[str, str]
    symptom: str
    files: dict[str, str] = field(default_factory=dict)
    check: Callable[..., None] | None = None


@dataclass
class Case:
    name: str
    guide: str
    files: dict[str, str]
    fault: str = ""  # the name of the fault that it belongs to, if any
    symptom: str = ""  # only a naive adaptation has one
    own_check: Callable[..., None] | None = None
    nightly: bool = False  # a fault that its file doesn't list in QUICK

    def load_check(self) -> dict[str, Any]:
        """A fresh copy, so that a check's server state starts empty."""
        return {"check": self.own_check} if self.own_check else runpy.run_path(str(check_path(self.guide)))


def check_path(guide: str) -> Path:
    return TESTS / "checks" / f"{guide}.py"


def code_files(markdown: str) -> dict[str, str]:
    """Each block is the file that its fence names, and blocks of one name are joined. `html head` is `head.html`."""
    files: dict[str, str] = {}
    for section in split_sections(markdown):
        for block in section.code:
            name = "head.html" if block.name == "head" else block.name
            files[name] = files.get(name, "") + block.text
    return files


def guide_path(guide: str) -> Path:
    return LIBRARY / FRAMEWORK_CATEGORY / f"{guide}.md"


def guide_text(guide: str) -> str:
    return guide_path(guide).read_text(encoding="utf-8")


def examples(app: str) -> dict[str, str]:
    """The Markdown that a project of this framework gets, by guide: the sections, and the framework's own guides."""
    sections = read_sections()
    guides = sorted({key.partition("/")[2] for key in sections})
    found = {guide: text for guide in guides if (text := section_for(app, guide, sections.get)[1])}
    return found | {guide: guide_text(guide) for guide in APPS[app].guides if guide_path(guide).exists()}


def is_borrowed(app: str, case: Case) -> bool:
    """Whether the case only repeats a section of the framework that this one is built on."""
    return not (case.fault or case.guide in APPS[app].guides or (SECTIONS / app / f"{case.guide}.md").exists())


def altered(files: Mapping[str, str], replacements: Mapping[str, str]) -> dict[str, str]:
    """The naive adaptation of `files`. Each replacement must apply somewhere."""
    for right, wrong in replacements.items():
        if not any(right in text for text in files.values()):
            raise SkillError(f"A fault replaces {right!r}, which isn't in {', '.join(files)}.")
        files = {path: text.replace(right, wrong) for path, text in files.items()}
    return dict(files)


def fault_cases(name: str, fault: Fault, section: Case, nightly: bool) -> Iterator[Case]:
    ours = Case(f"{name}-ours", fault.guide, section.files | fault.files, name, own_check=fault.check, nightly=nightly)
    if fault.files or fault.check:
        yield ours
    yield replace(ours, name=f"{name}-naive", files=altered(ours.files, fault.naive), symptom=fault.symptom)


def read_cases(app: str) -> list[Case]:
    sections = {guide: Case(guide, guide, code_files(text)) for guide, text in examples(app).items()}
    cases = list(sections.values())
    for path in sorted(TESTS.glob(f"faults/{app}*.py")):
        module = runpy.run_path(str(path))
        faults, quick = module["FAULTS"], module.get("QUICK", [])
        if unknown := [name for name in quick if name not in faults]:
            raise SkillError(f"QUICK in {path.name} names {unknown[0]}, which isn't one of its faults.")
        for name, fault in faults.items():
            if fault.guide not in sections:
                raise SkillError(f"The fault {name} is about {fault.guide}, which has no {app} section.")
            cases += fault_cases(name, fault, sections[fault.guide], nightly=name not in quick)
    return cases
