"""A room: who is connected, what each may ask, and what all are told."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import segno

from carts.labirint.party.protocol import MOVED_ON, OPENED_ELSEWHERE, UNKNOWN_TOKEN, Message
from carts.labirint.view import STRENGTHS
from engine.fault import Fault, unknown
from tools.party.client import REFUSED, Client
from tools.party.game import PartyGame, new_history
from tools.party.limits import Limits
from tools.party.requests import maze_in, start_in, value
from tools.party.state import key_of, new_token
from tools.party.turns import ServerTurns
from tools.party.updates import describe_room, owns, send_update

CLOCK_SECONDS = range(1, 601)
ANYONES = ("move", "join", "token", "watch", "invite", "ping")
OWNERS = ("start", "rival", "skip", "remove", "clock", "end", "new")


def invitation(page: str, code: str) -> tuple[str, segno.QRCode]:
    link = f"{page}#party={code}"
    # Choosing the best of the eight masks would take ten times as long.
    return link, segno.make_qr(link, error="m", mask=2)


class Room:
    def __init__(self, game: PartyGame, limits: Limits) -> None:
        self.game, self._limits = game, limits
        self.clients: list[Client] = []
        self._description = ""
        self._turns = ServerTurns(game, limits, self._play_for_seat)

    def leave(self, client: Client) -> None:
        self.clients.remove(client)
        self._announce_presence()

    def knows(self, token: object) -> bool:
        state = self.game.state
        return isinstance(token, str) and key_of(token) in (state.owner, *state.guests)

    async def handle(self, client: Client, message: Message) -> bool:
        """Do what a message asks, and say whether it was a move. Raises `Fault` to refuse."""
        asked = [word for word in (*ANYONES, *OWNERS) if word in message]
        if len(asked) != 1:
            raise Fault(f"a message asks for one of: {', '.join((*ANYONES, *OWNERS))}")
        word = asked[0]
        if word in OWNERS and not owns(client, self.game):
            raise Fault("only the room's owner may do that")
        if word in ("start", "end", "watch", "invite", "ping") and message[word] is not True:
            raise Fault(f"'{word}' must be true")
        if word == "move":
            self._move(client, value(message, "move", str), value(message, "at", int))
        elif word == "new":
            history = await asyncio.to_thread(new_history, maze_in(value(message, "new", dict)))
            with self._change():
                self.game.begin_again(history)
        elif word in OWNERS:
            with self._change():
                self._command(word, message)
        else:
            self._answer(client, word, message)
        return word == "move"

    # What anyone may ask.

    def _move(self, client: Client, move: str, at: int) -> None:
        game = self.game
        if not (seat := game.seat_of(client.key)):
            raise Fault("you have no seat; join, or send your token")
        if not game.state.started and move != "leave":
            raise Fault("the game has not begun")
        if at != game.at:
            raise Fault(f"{MOVED_ON}; 'at' is now {game.at}")
        with self._change():
            game.play(f"{seat} {move}", seat)
            self._turns.forget_timeouts()

    def _answer(self, client: Client, word: str, message: Message) -> None:
        if word == "ping":
            client.send({"pong": True})
        elif word == "invite":
            link, code = invitation(client.page, self.game.code)
            rows = ["".join(map(str, row)) for row in code.matrix]
            client.send({"invite": {"link": link, "qr": rows}})
        elif word == "join":
            self._join(client, value(message, "join", dict))
        elif word == "token":
            self._come_back(client, value(message, "token", str))
        else:
            watching = sum(not (c.key or c.owner_key) for c in self._following if c is not client)
            if watching >= self._limits.spectators and not (client.key or client.owner_key):
                raise Fault(f"a room holds {self._limits.spectators} spectators, and is full")
            self._welcome(client, {"seat": self.game.seat_of(client.key) or None})

    def _join(self, client: Client, joining: Message) -> None:
        """A guest of the last game keeps their token, and may leave their name out."""
        game = self.game
        guest = game.state.guests.get(client.key)
        name = guest.name if guest and "name" not in joining else value(joining, "name", str)
        if owns(client, game):  # An owner who left the maze and joins it again is still the owner.
            client.owner_key = game.state.owner
        token = "" if guest else new_token()
        key = key_of(token) if token else client.key
        with self._change(newcomer=client):
            game.join(key, name, start_in(joining))
            client.key = key
        self._welcome(client, {"seat": game.seat_of(key) or None, "token": token or None})

    def _come_back(self, client: Client, token: str) -> None:
        if not self.knows(token):
            raise Fault(UNKNOWN_TOKEN)
        key = key_of(token)
        same = [c for c in self._following if key in (c.key, c.owner_key) and c is not client]
        if len(same) >= self._limits.connections_a_token:
            same[0].refuse(OPENED_ELSEWHERE, REFUSED)
        if key in self.game.state.guests:
            client.key = key
        else:
            client.owner_key = key
        self._welcome(client, {"seat": self.game.seat_of(key) or None})

    def _welcome(self, client: Client, answer: Message) -> None:
        client.following = False
        self._announce_presence()
        client.following = True
        client.send(answer)
        self._send_update([client], first_event=0)

    # What the owner may ask.

    def _command(self, word: str, message: Message) -> None:
        game = self.game
        if word == "start":
            game.start()
            self._turns.forget_timeouts()
        elif word == "end":
            game.play("end")
        elif word == "rival":
            if (strength := value(message, word, str)) not in STRENGTHS:
                raise Fault(unknown("strength", strength, STRENGTHS))
            game.add_rival(strength)
        elif word == "clock":
            if (seconds := value(message, word, int)) and seconds not in CLOCK_SECONDS:
                raise Fault(f"'clock' must be from 0, for none, to {CLOCK_SECONDS[-1]} seconds")
            game.state = replace(game.state, clock=seconds)
            self._turns.forget_timeouts()
        elif word == "skip":
            seat = value(message, word, int)
            if not game.in_play:
                raise Fault("no game is in play")
            game.play(f"{seat} pass", seat)
        elif isinstance(message[word], str):
            game.remove_waiting(message[word])
        else:
            seat = value(message, word, int)
            game.play(f"{seat} leave", seat)

    # Changing the game, and telling everyone.

    def _play_for_seat(self, move: str) -> None:
        with self._change():
            self.game.play(move, self.game.match.game.seat_to_move)

    @property
    def _following(self) -> list[Client]:
        return [client for client in self.clients if client.following and not client.closing]

    @contextmanager
    def _change(self, newcomer: Client | None = None) -> Iterator[None]:
        """Store a change, and only then announce it. A newcomer is told everything afterwards."""
        game = self.game
        state, heard = game.state, len(game.match.history.events)
        with game.stored():
            yield
            if game.at >= self._limits.moves and not game.match.game.over:
                game.play("end")
        if game.state is not state:
            self._description = describe_room(game, self.clients)
        self._turns.schedule(self.clients, moved=True)
        others = [client for client in self._following if client is not newcomer]
        self._send_update(others, first_event=heard if game.state.game == state.game else 0)

    def _announce_presence(self) -> None:
        before, self._description = self._description, describe_room(self.game, self.clients)
        self._turns.schedule(self.clients, moved=False)
        if before != self._description:
            self._send_update(self._following, first_event=len(self.game.match.history.events))

    def _send_update(self, clients: list[Client], first_event: int) -> None:
        send_update(self.game, clients, self._description, first_event, self._turns.seconds_left)
