"""`aimy watch`: a bot learning, seen through its own eyes."""
