"""Headless suites, sweeps and their reports."""
