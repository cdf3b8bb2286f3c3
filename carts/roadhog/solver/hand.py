"""The name under which `Pace` was first released, which `Driver` and `Fumbler` take."""

from carts.roadhog.computer.pace import FASTEST, UNHURRIED
from carts.roadhog.computer.pace import Pace as Hand

__all__ = ["FASTEST", "UNHURRIED", "Hand"]
