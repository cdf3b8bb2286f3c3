"""Mosaic, by Erik Petrich (1990, Alpha Micro)."""
