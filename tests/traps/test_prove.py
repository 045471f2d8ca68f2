"""The browser proves every trap, and refuses one that isn't real."""

from dataclasses import replace

import pytest

from eval.__main__ import main
from eval.browser.engines import launch
from eval.review.traps.catalog import read_cases
from eval.review.traps.prove import fault

pytestmark = pytest.mark.slow


def test_every_trap_fails_and_its_fix_cures_it():
    assert main(["traps"]) == 0


def test_a_trap_that_is_not_real_or_not_cured_is_refused():
    [case] = [each for each in read_cases() if each.rule == "dialog-display"]
    with launch("chromium") as driver:
        assert fault(case, [case.fixed, case.fixed], driver, "chromium") == "failing page 1 gave true"
        assert fault(case, [case.failing, case.failing], driver, "chromium") == "the fixed page gave false"
        assert "threw" in fault(replace(case, works="missing()"), [case.fixed, case.failing], driver, "chromium")
