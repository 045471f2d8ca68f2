"""Seeded browserslist configs that use every kind of query, in the spellings that people use."""

import json
from pathlib import Path
from random import Random

from skill.project.browserslist.data import WORLD, Data
from skill.project.browserslist.usage import STATS_FILE

SIGNS = (">", ">=", "<", "<=")
SHARED = "browserslist-config-sample"
FIXED = (
    *("defaults", "dead", "firefox esr", "ff >= esr", "op_mini all", "safari tp", "phantomjs 2.1", "phantomjs 1.9"),
    *("maintained node versions", "unreleased versions", "unreleased electron versions", f"extends {SHARED}"),
)
MALFORMED = ("safary 16", "chrome", "> 5", "last versions", "since 2021-02-30", "supports no-such", "> 1% in zz")


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.pick = self.random.choice
        self.data = Data()
        self.regions = sorted(self.data.table.items("usage").keys() - {WORLD})
        self.features = sorted(self.data.table.items("supports"))

    def write_project(self, folder: Path) -> None:
        """The statistics and the shared config that some queries name."""
        stats = {
            browser.name: {version: self.pick([0, 0.5, 1, 3.25]) for version in browser.released[-6:]}
            for browser in self.data.browsers()
        }
        package = folder / "node_modules" / SHARED
        package.mkdir(parents=True)
        (folder / STATS_FILE).write_text(json.dumps({"dataByBrowser": stats}))
        (package / "index.js").write_text("// Ours\nmodule.exports = ['last 1 year', \"not samsung < 29\",]\n")

    def browser_and_versions(self) -> tuple[str, str, str]:
        name = self.pick([*self.data.names, *self.data.aliases, "electron", "node"])
        if name in ("electron", "node"):
            known = list(self.data.pairs(name)) if name == "electron" else self.data.words(name)
            versions = [".".join(version.split(".")[: self.random.randint(1, 3)]) for version in known]
        else:
            versions = [self.pick(version.split("-")) for version in self.data.browser(name).released]
        low, high = sorted(self.random.choices(range(len(versions)), k=2))
        return name, versions[low], versions[high]

    def day(self) -> str:
        return f"{self.random.randint(2012, 2026)}-{self.random.randint(1, 12):02}-{self.random.randint(1, 31):02}"

    def by_version(self) -> str:
        name, low, high = self.browser_and_versions()
        count, major = self.pick([0, 1, 2, 2, 3, 5, 20, 70]), self.pick(["", "major "])
        space = self.pick(["", " "])
        return self.pick(
            [
                f"{name} {low}",
                f"{name} {low}{space}-{space}{high}",
                f"{name}{space}{self.pick(SIGNS)}{space}{low}",
                f"{name} >= {high}",
                f"last {count} {name} {major}versions",
                f"last {count} {major}version",
                f"unreleased {name} versions",
            ]
        )

    def by_usage(self) -> str:
        place = self.pick(["", "", f" in {self.pick(self.regions)}", " in my stats"])
        if self.random.random() < 0.3:
            return f"cover {self.pick(['50', '80', '90', '95.5', '99.5', '100'])}%{place}"
        return f"{self.pick(SIGNS)}{self.pick(['', ' '])}{self.pick(['0', '.1', '0.2', '0.5', '1', '5'])}%{place}"

    def by_date(self) -> str:
        level = self.pick([self.day()[:4], "widely available", "newly available", f"widely available on {self.day()}"])
        extras = self.pick(["", "", " with downstream"]) + self.pick(["", "", " including kaios"])
        since = f"since {self.day()[: self.pick([4, 7, 10])]}"
        return self.pick(
            [f"baseline {level}{extras}", since, f"last {self.pick(['1', '2', '2.5', '0.3', '10'])} years"]
        )

    def clause(self) -> str:
        supports = f"{self.pick(['', 'fully ', 'partially '])}supports {self.pick(self.features)}"
        kinds = [self.by_version(), self.by_usage(), self.by_date(), supports, self.pick(FIXED), self.pick(MALFORMED)]
        (clause,) = self.random.choices(kinds, [40, 20, 20, 8, 11, 1])
        keeps_case = "supports" in clause or "extends" in clause
        return clause if keeps_case else self.pick([str.lower, str.lower, str.title, str.upper])(clause)

    def config(self) -> list[str]:
        text = self.clause()
        for _ in range(self.random.randint(0, 4)):
            text += self.pick([", ", ",", " or ", " and ", "\n", ", not ", "\nnot ", " and not "]) + self.clause()
        return text.split("\n")
