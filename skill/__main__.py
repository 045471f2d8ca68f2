"""Entry point for `python3 -m skill` and for running this file by its path."""

import sys

if not __package__:
    # Run by path. String methods find the folder: under -S, importing `os` costs a millisecond.
    script = __file__.replace("\\", "/") if sys.platform == "win32" else __file__
    sys.path.insert(0, script.rpartition("/")[0] + "/..")

from skill.cli import main

code = main()
if sys.argv[1:2] == ["search"]:
    # Tearing the interpreter down takes a tenth of a search's time, and a search leaves nothing to flush.
    __import__("nt" if sys.platform == "win32" else "posix")._exit(code)
sys.exit(code)
