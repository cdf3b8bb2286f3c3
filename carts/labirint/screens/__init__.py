"""The Newton and the graph paper beside it."""
