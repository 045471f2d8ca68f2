"""Entry point for `python3 -m skill` and for running this file by its path."""

import sys

if not __package__:
    # Run by path. String methods find the folder, because `os` isn't loaded under -S and costs a millisecond.
    here = __file__.replace("\\", "/") if sys.platform == "win32" else __file__
    sys.path[:1] = [here.rpartition("/")[0] + "/..", *([] if not sys.flags.isolated else sys.path[:1])]

from skill.cli import main

sys.exit(main())
