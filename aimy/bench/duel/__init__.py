"""`aimy bench duel`: every gun against every mover, in a crowd, and from untrained."""
