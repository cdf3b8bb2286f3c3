"""What is edited, and how it is changed and stored. Nothing here imports Pyxel."""
