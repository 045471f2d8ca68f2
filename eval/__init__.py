"""Benchmarks, browser checks and the agent harness."""
