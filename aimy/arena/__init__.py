"""Maps, movement, weapons and senses. The arena obeys Commands and knows no bot."""
