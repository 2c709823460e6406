"""A tuned bot as source code for an engine."""
