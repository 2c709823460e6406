"""`aimy bench trainers`: the trainers raced from the same starting weights."""
