"""Prove the framework sections in real apps: type check, server render, hydration and behaviour.
May import `guides` and what that may import.
"""
