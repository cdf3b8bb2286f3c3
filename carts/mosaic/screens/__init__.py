"""Mosaic on a text terminal."""
