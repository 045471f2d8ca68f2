"""One module a command of `python -m eval`, each with `configure(parser)` and `run(args)`.
May import any package of `eval`.
"""
