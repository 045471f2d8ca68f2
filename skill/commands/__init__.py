"""One module a command, with `HELP` and `run(args)`: arguments in, text out. Each loads only when it runs.
May import `api` and any package of `skill`.
"""
