"""Maps, scenes and trained weights."""
