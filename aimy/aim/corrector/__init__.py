"""From the turn that is meant to the request that gets it from the body. Begin at `lecture.py`."""
