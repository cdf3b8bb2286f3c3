"""The computer player: it plans a route, chooses a place for each piece, and steers it there."""
