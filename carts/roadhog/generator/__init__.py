"""New levels from a seed.

The daily puzzle comes from here, so the same arguments must give the same text in every release.
Nothing in this package may import the solver, and its only fractions are exact quarters.
"""
