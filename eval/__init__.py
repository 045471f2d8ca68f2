"""Everything that measures the product: benchmarks, browser checks and the agent harness.
May import `build` and `skill`.
"""
