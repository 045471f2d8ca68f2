"""The skill inside coding agents: installing it, setting it up, their hooks, and the MCP server.
May import `review` and what that may import.
"""
