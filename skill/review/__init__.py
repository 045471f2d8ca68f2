"""From files to findings: the file walker, the rules and the reports.
May import `guides` and what that may import.
"""
