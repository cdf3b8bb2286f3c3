"""Moved to `entry`."""

from carts.roadhog.screens.entry import SCREENS

__all__ = ["SCREENS"]
