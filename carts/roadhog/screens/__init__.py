"""Roadhog as MODE 15 shows it: 640×256, with pixels twice as tall as wide."""
