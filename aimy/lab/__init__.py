"""What `aimy lab` shows, with no window: data, a race of trainers, and a verdict on each."""
