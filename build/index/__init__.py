"""The parts of index.bin: BM25F weights, section vectors and the rule for "not covered".
May import `distil`, `corpus`, `sources` and `skill`.
"""
