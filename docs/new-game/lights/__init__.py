"""Lights: the worked example of a new game."""
