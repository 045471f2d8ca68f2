"""Prove the example of each guide in three browser engines."""
