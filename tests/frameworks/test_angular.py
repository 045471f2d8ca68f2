"""What Angular's compiler refuses. One error stops its whole build, so this can't be a `Fault`."""

import pytest

from eval.frameworks.apps import install, type_errors, workspace
from eval.frameworks.cases import altered, code_files, guide_text
from eval.frameworks.sites import inside

pytestmark = pytest.mark.slow


def test_a_new_attribute_can_be_bound_only_with_attr():
    install()
    ours = code_files(guide_text("angular"))
    names = ["popovertarget", "commandfor", "interestfor"]
    files = inside("cases/ours", ours)
    for name in names:
        files |= inside(f"cases/{name}", altered(ours, {"[attr.popovertarget]": f"[{name}]"}))
    with workspace("angular", files) as folder:
        errors = type_errors("angular", folder)
    assert sorted(errors) == sorted(names)
    assert all("isn't a known property" in " ".join(found) for found in errors.values())
