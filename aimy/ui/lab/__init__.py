"""The screen of `aimy lab`."""
