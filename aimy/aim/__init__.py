"""The faulty body, the corrector that cancels it, and skill. Nothing here knows of arenas."""
