"""The one tick loop that joins bots and arena, and its statistics."""
