"""Everything that draws, sounds or reads a key."""
