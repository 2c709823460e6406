"""The faulty body, and in a folder each: the pipeline, the corrector and the calls of a game."""
