"""The graph paper that the manual recommends."""
