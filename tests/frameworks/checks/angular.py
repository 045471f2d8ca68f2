"""The Angular guide shows the same panel as React's."""

import runpy

from eval.frameworks.cases import check_path

panel = runpy.run_path(str(check_path("react")))
NATIVE, ABSENT, check = panel["NATIVE"], panel["ABSENT"], panel["check_panel"]
