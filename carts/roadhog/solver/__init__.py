"""Verdicts, ratings and pars, from watching the computer play and from proofs."""
