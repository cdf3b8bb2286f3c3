"""The editor for Roadhog levels and Labirint mazes."""
