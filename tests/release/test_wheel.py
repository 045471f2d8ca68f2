"""What the wheel holds."""

from command_line import ROOT
from hatchling.builders.wheel import WheelBuilder


def test_the_wheel_tells_type_checkers_that_it_has_annotations():
    files = WheelBuilder(str(ROOT)).recurse_included_files()
    assert "skill/py.typed" in [file.distribution_path for file in files]
