"""What compiled code stands on: the decorator, records and random numbers."""
