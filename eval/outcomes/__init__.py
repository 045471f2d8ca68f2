"""Tasks in real apps, and graders of behaviour, to measure whether a skill makes an agent's code better.
May import `eval.browser` and `eval.results`.
"""
