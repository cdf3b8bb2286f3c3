"""Moved to `carts.roadhog.art.tiles`."""

from carts.roadhog.art.tiles import Tiles

__all__ = ["Tiles"]
