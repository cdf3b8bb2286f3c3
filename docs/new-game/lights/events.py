"""What a move can cause."""

from dataclasses import dataclass

from engine.game import Event


@dataclass(frozen=True, slots=True)
class Pressed(Event):
    kind = "pressed"
    x: int
    y: int
