"""Roadhog (Michael Cook, 1992, Acorn Archimedes): build a road from falling pieces."""
