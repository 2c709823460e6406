"""What Aimy reads and writes."""
