"""Entry point for `python3 -m skill` and for running this file by its path."""

import gc
import sys

# Python's default looks for reference cycles every 700 objects, which costs a short command more than it frees.
gc.set_threshold(50_000)

if not __package__:
    # Run by path. String methods find the folder: under -S, importing `os` costs a millisecond.
    script = __file__.replace("\\", "/") if sys.platform == "win32" else __file__
    sys.path.insert(0, script.rpartition("/")[0] + "/..")

from skill.cli import main  # noqa: E402

code = main()
gc.freeze()  # spares the exit a last search for cycles, a tenth of a search's time
sys.exit(code)
