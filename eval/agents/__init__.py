"""The nightly agent harness: does the skill make coding agents write better pages?"""
