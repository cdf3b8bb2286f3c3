"""The computer player: it plans a route, chooses a place for each piece, and steers it there.

As in the manual, a plate is a cell that a `lands` trigger watches, and a piece presses it.
"""
