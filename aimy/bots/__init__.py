"""Senses in, Command out."""
