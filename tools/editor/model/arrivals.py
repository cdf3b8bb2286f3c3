"""Telling what has been dropped, picked or pasted: a disc or a single level."""

from engine.disc import Disc, is_disc_link, is_zip
from engine.levelfile import decode
from engine.link import unpack


def read_link(text: str) -> Disc | bytes:
    """From a whole address, or its part after '#'. Raises `Fault`."""
    fragment = "".join(text.rpartition("#")[2].split())
    return (
        Disc.from_link(fragment) if is_disc_link(fragment) else unpack("level", fragment).encode()
    )


def read_arrival(name: str, data: bytes) -> Disc | bytes:
    """A text file is one that holds a link. Raises `Fault`."""
    if is_zip(name):
        return Disc.from_zip(data, name)
    if name.lower().endswith("link.txt"):
        return read_link(decode(data, name)[0])
    return data
