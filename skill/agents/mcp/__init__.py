"""The MCP server, for clients that have no shell: the protocol, and the tools that it offers.
May import the rest of `agents`, and what that package may import.
"""
