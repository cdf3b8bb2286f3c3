"""The cover disc: the menu, and the demo that plays when it is left alone."""
