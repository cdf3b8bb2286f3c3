"""A module for each command of `coverdisc`."""
