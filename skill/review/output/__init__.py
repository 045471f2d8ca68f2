"""Findings as text, JSON or SARIF.
May import the rest of `review`, and what that may import.
"""
