"""Modern web guidance for coding agents."""

__version__ = "1.0.0"
