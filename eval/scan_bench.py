"""`python -m eval.scan_bench`: the benchmark in eval/review/scan_bench.py."""

import sys

from .review.scan_bench import main

if __name__ == "__main__":
    sys.exit(main())
