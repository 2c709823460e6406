"""The first-person view, drawn on the CPU a row of pixels at a time."""
