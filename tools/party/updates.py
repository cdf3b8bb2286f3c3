"""What a room tells its clients. Until the end, it is made of views and public events alone."""

import json
from collections.abc import Iterable

from carts.labirint.party.protocol import PROTOCOL_VERSION
from carts.labirint.wire import event_to_json, view_to_json
from tools.party.client import Client
from tools.party.game import PartyGame

OWN_FIELDS = ("viewer", "start")
"""Those of a view that differ from seat to seat."""


def owns(client: Client, game: PartyGame) -> bool:
    return bool(game.state.owner) and game.state.owner in (client.key, client.owner_key)


def describe_room(game: PartyGame, clients: Iterable[Client]) -> str:
    state, present = game.state, {client.key for client in clients}
    guests = [
        {"name": guest.name, "seat": guest.seat or None, "here": key in present}
        for key, guest in state.guests.items()
    ]
    facts = {"game": state.game, "started": state.started, "clock": state.clock}
    about = {"version": PROTOCOL_VERSION, "code": game.code}
    return json.dumps({**about, **facts, "guests": guests, "wins": state.wins})


def send_update(
    game: PartyGame, clients: Iterable[Client], room: str, first_event: int, seconds: int | None
) -> None:
    """The part that all the clients share is encoded once, and left open in the middle of `view`.

    `room` is from `describe_room`. Each client's own part closes the view and the message.
    """
    match = game.match
    events = [event_to_json(*item) for item in match.history.events[first_event:]]
    shared: dict[str, object] = {"at": game.at, "events": events, "seconds": seconds}
    if match.game.over:
        shared["replay"] = {"version": 1, **match.replay().values()}
    public = view_to_json(match.view())
    for field in OWN_FIELDS:
        del public[field]
    opening = f'{json.dumps(shared)[:-1]}, "room": {room}, "view": {json.dumps(public)[:-1]}, '
    for client in clients:
        client.send_text(opening + _own_part(game, client))


def _own_part(game: PartyGame, client: Client) -> str:
    """The end of an update. It changes only with the room's state or the client's tokens."""
    depends_on = game.state, client.key, client.owner_key
    if client.own_part[0] != depends_on:
        guest = game.state.guests.get(client.key)
        view = view_to_json(game.match.view(guest.seat if guest else 0))
        own = json.dumps({field: view[field] for field in OWN_FIELDS})
        you = json.dumps({"name": guest.name if guest else None, "owner": owns(client, game)})
        client.own_part = depends_on, f'{own[1:]}, "you": {you}}}'
    return client.own_part[1]
