"""Labirint with a device each: the protocol, and the client of `coverdisc host`."""
