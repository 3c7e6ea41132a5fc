"""Regelwerk compiles tabletop game rules into typed Python."""

__version__ = "0.1.0"
