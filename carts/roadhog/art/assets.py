"""The sprite sheet and the sounds."""

from pathlib import Path

from engine.ui.art import Sheet
from engine.ui.sound import Bank

CELL = 40
"""The size at which a cell's sprite is drawn in the sheet, once its rows are doubled."""
SPRITES = Sheet(Path(__file__).with_name("sprites.txt"), scale_y=2)
SOUNDS = Bank(Path(__file__).with_name("sounds.toml"))
