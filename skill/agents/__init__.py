"""The skill inside coding agents: where each looks for it, and installing it there.
May import `review` and what that may import.
"""
