"""Editing Roadhog levels."""
