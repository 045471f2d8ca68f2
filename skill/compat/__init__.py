"""Browser support from the web-features data, judged against a project's target."""
