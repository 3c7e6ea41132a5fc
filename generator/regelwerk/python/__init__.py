"""Turns a checked pack into a typed Python package that needs only the standard library."""
