"""What the games share. Only `engine.ui` imports Pyxel."""
