"""The name under which the computer player was first released."""

from carts.roadhog.computer.player import Computer as Driver

__all__ = ["Driver"]
