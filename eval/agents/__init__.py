"""The agent harness: does the skill make coding agents write better pages? The tasks and results are here.
May import `guides`, `speed`, `browser` and `search`.
"""
