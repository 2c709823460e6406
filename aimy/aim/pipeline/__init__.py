"""From a sighting to the turn that is meant, and the shot. `whole.py` runs the stages in order."""
