"""Networks and their trainers. Nothing here knows of aiming."""
