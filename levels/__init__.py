"""The shipped level sets, a folder for each game."""
