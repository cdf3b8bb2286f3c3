"""Labirint (Vladimir Avdonin, 1999, Apple Newton)."""
