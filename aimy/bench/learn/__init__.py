"""`aimy bench learn`: how well and how soon Aimy learns, and what each part of its lesson adds."""
