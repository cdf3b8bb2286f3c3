"""The editor. A game with levels has a subpackage of its own name, and nothing else names it.

That subpackage holds `kind.KIND`, for changing its maps, and `look.LOOK`, for drawing them.
"""
