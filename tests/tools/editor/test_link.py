import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.fault import Fault
from tests.tools.editor.designer import LEVEL
from tools.editor.link import decode_link, encode_link


def link_of(data):
    return "level=1." + urlsafe_b64encode(zlib.compress(data)).decode()


@given(st.text())
def test_a_link_gives_back_its_text_and_needs_no_escaping(text):
    link = encode_link(text)
    assert decode_link(link) == text
    assert link.removeprefix("level=1.").replace("-", "").replace("_", "").isalnum()


def test_the_format_is_base64_of_zlib():
    assert decode_link(link_of(LEVEL.encode())) == LEVEL


@given(st.text() | st.text().map("level=1.".__add__) | st.binary().map(link_of))
def test_any_fragment_gives_text_or_a_fault(fragment):
    with suppress(Fault):
        assert isinstance(decode_link(fragment), str)


@given(st.integers(0, 400), st.characters())
def test_a_mistyped_link_never_gives_another_level(position, character):
    link = encode_link(LEVEL)
    position %= len(link)
    with suppress(Fault):
        assert decode_link(link[:position] + character + link[position + 1 :]) == LEVEL


def test_a_link_cut_anywhere_is_damaged():
    link = encode_link(LEVEL)
    for length in range(len(link)):
        with pytest.raises(Fault, match="damaged"):
            decode_link(link[:length])


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("level=2.abc", "newer"),
        ("level=1." + "A" * 16_000, "16,000 characters"),
        (link_of(b" " * 10_000_000), "100,000 bytes"),
        (link_of(b"\xff\xfe"), "damaged"),
    ],
    ids=["newer", "long", "bomb", "not text"],
)
def test_a_refusal_says_why(fragment, message):
    with pytest.raises(Fault, match=message):
        decode_link(fragment)


@pytest.mark.parametrize("text", [" " * 100_001, Random(1).randbytes(20_000).hex()], ids=len)
def test_no_link_is_made_that_could_not_be_opened(text):
    with pytest.raises(Fault, match="too large"):
        encode_link(text)
