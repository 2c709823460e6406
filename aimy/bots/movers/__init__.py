"""The benchmarks' enemies. Each moves in one way, 12 to 30 m from the shooter, and never fires."""
