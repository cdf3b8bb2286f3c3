"""Editing Labirint mazes."""
