"""Roadhog's pictures and sounds."""
