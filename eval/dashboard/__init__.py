"""One self-contained HTML page of the search, speed and agent results."""
