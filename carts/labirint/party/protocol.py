"""What the party's server and its clients agree on. `docs/party-protocol.md` has the messages."""

PROTOCOL_VERSION = 1
CODE_LETTERS = "ACDEFHJKMNPRTWXY3479"
"""None can be taken for another, on a television or in handwriting."""
CODE_LENGTH = 5
LARGEST_MAZE_BYTES = 20_000
GONE = 4404
"""The status with which a socket is closed when its room does not exist."""


def tidy_code(typed: str) -> str:
    return "".join(typed.upper().replace("-", " ").split())


def is_code(code: str) -> bool:
    return len(code) == CODE_LENGTH and all(letter in CODE_LETTERS for letter in code)
