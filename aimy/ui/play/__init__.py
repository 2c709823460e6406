"""`aimy play`: the match, the flick drill, and what a player sees and hears in them."""
