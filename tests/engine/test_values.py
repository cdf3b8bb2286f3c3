"""Our dataclasses behave as the standard ones do, so that a program may treat them alike."""

import copy
import dataclasses
import inspect
import pickle
from typing import ClassVar

import pytest

from engine import values
from engine.game import Event, Setup


@pytest.fixture(params=[dataclasses, values], ids=["standard", "ours"])
def maker(request):
    return request.param


@pytest.fixture
def Tile(maker):
    @maker.dataclass(frozen=True)
    class Place:
        kind: ClassVar[str] = "place"
        x: int
        y: int = 0

    @maker.dataclass(frozen=True)
    class Tile(Place):
        notes: list = maker.field(default_factory=list, compare=False)
        source: str = maker.field(default="file", repr=False)

    return Tile


def test_fields_are_taken_in_order_with_their_defaults(Tile):
    assert list(inspect.signature(Tile).parameters) == ["x", "y", "notes", "source"]
    assert vars(Tile(1, source="link")) == {"x": 1, "y": 0, "notes": [], "source": "link"}
    assert Tile(1).notes is not Tile(1).notes
    assert (Tile.y, Tile.source, hasattr(Tile, "notes")) == (0, "file", False)
    assert repr(Tile(1, 2)).endswith("Tile(x=1, y=2, notes=[])")
    with pytest.raises(TypeError, match=r"Tile.__init__\(\) missing 1 .* 'x'"):
        Tile()


def test_values_are_equal_by_class_and_compared_fields(Tile):
    class Other(Tile):
        pass

    assert len({Tile(1, 2, ["a"]), Tile(1, 2, ["b"]), Tile(1, 3), Other(1, 2)}) == 3
    assert Tile(1, 2) != (1, 2)


def test_a_frozen_value_changes_only_in_a_copy(Tile, maker):
    tile = Tile(1, 2)
    with pytest.raises(dataclasses.FrozenInstanceError):
        tile.x = 3
    with pytest.raises(dataclasses.FrozenInstanceError):
        del tile.x
    assert maker.replace(tile, x=3) == dataclasses.replace(tile, x=3) == Tile(3, 2)
    assert dataclasses.asdict(tile) == {"x": 1, "y": 2, "notes": [], "source": "file"}


def test_a_changeable_value_has_a_hash_only_if_it_is_compared_by_identity(maker):
    @maker.dataclass()
    class Count:
        n: int

    @maker.dataclass(eq=False)
    class Node:
        n: int

    count = Count(1)
    count.n += 1
    assert count == Count(2)
    assert len({Node(1), Node(1)}) == 2
    with pytest.raises(TypeError):
        hash(count)


def test_a_standard_dataclass_can_extend_an_event():
    @dataclasses.dataclass(frozen=True, slots=True)
    class Lit(Event):
        kind = "lit"
        cells: list = dataclasses.field(default_factory=list, kw_only=True)

    assert Lit(cells=[3]).as_json() == {"kind": "lit", "cells": [3]}


def test_a_value_can_be_copied_and_pickled():
    setup = Setup("mosaic", 3, deal=("RGGC",))
    assert copy.deepcopy(setup) == pickle.loads(pickle.dumps(setup)) == setup
