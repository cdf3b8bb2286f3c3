"""The rooms and their moves, in SQLite."""

import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path

from engine.fault import Fault, NewerVersion
from tools.party.state import RoomState

DATABASE_VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, state TEXT NOT NULL, touched REAL NOT NULL, printed INTEGER NOT NULL
);
CREATE TABLE moves (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (code, number)
) WITHOUT ROWID;
PRAGMA user_version = {DATABASE_VERSION};
COMMIT;
"""


class Database:
    """A commit outlasts a kill. It does not wait for the disk, so a power cut may undo the last."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the mazes of the games in play.
        self._db = sqlite3.connect(path, timeout=1)
        try:
            self._prepare(path)
        except sqlite3.Error as error:
            self.close()
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cure = "stop the other `coverdisc host`" if busy else "move it away to start afresh"
            raise Fault(f"cannot be opened: {error}; {cure}", str(path)) from None

    def _prepare(self, path: Path) -> None:
        # Two servers would each play on from the same move, so the first keeps the file locked.
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > DATABASE_VERSION:
            self.close()
            raise NewerVersion(version, str(path))
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
        )
        self._db.executescript("BEGIN EXCLUSIVE; COMMIT;" if version else SCHEMA)

    def close(self) -> None:
        self._db.close()

    def add(self, code: str, state: RoomState, printed: bool = False) -> bool:
        """False if the code is taken. A `printed` room is the one that the terminal shows."""
        row = code, state.encode(), time.time(), printed
        with self._db:
            return bool(
                self._db.execute("INSERT OR IGNORE INTO rooms VALUES (?,?,?,?)", row).rowcount
            )

    def read(self, code: str) -> tuple[RoomState, list[str]] | None:
        row = self._db.execute("SELECT state FROM rooms WHERE code = ?", (code,)).fetchone()
        moves = self._db.execute("SELECT move FROM moves WHERE code = ? ORDER BY number", (code,))
        return (RoomState.decode(row[0]), [move for (move,) in moves]) if row else None

    def write(self, code: str, state: RoomState | None, first: int, moves: Sequence[str]) -> None:
        """All or nothing. The moves replace any from number `first` on."""
        with self._db:
            if state:
                values = state.encode(), time.time(), code
                self._db.execute("UPDATE rooms SET state = ?, touched = ? WHERE code = ?", values)
                self._db.execute("DELETE FROM moves WHERE code = ? AND number >= ?", (code, first))
            rows = [(code, number, move) for number, move in enumerate(moves, first)]
            self._db.executemany("INSERT INTO moves VALUES (?,?,?)", rows)

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM rooms").fetchone()[0])

    def last_printed(self, within_seconds: float) -> str | None:
        query = "SELECT code FROM rooms WHERE printed AND touched > ? ORDER BY touched DESC"
        row = self._db.execute(query, (time.time() - within_seconds,)).fetchone()
        return row[0] if row else None

    def idle(self, seconds: float) -> list[str]:
        query = "SELECT code FROM rooms WHERE touched < ?"
        return [code for (code,) in self._db.execute(query, (time.time() - seconds,))]

    def never_joined(self, seconds: float) -> list[str]:
        """The oldest first, leaving out those of the last few seconds."""
        query = """SELECT code FROM rooms WHERE touched < ? AND NOT printed
            AND NOT EXISTS (SELECT 1 FROM moves WHERE moves.code = rooms.code) ORDER BY touched"""
        return [code for (code,) in self._db.execute(query, (time.time() - seconds,))]

    def remove(self, code: str) -> None:
        with self._db:
            self._db.execute("DELETE FROM rooms WHERE code = ?", (code,))
