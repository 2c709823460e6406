"""What a game sets and calls: the aim with no arena, a frame at a time."""
