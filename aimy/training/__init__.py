"""Gathers Onno's examples and fits its networks."""
