"""One module a command. Each has `HELP` and `run(args)`, and is imported only when it runs."""
