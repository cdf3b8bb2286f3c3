"""The announcements in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from carts.labirint import events
from engine.game import Ended, Event, Say

RECENT = 8
MOVE_RESULTS = {
    "ok": ("OK", ""),
    "wall": ("Wall", "wall"),
    "trap": ("Trap hole!", "trap"),
    "off-path": ("Off the path!", "path"),
    "outside": ("Outside", "door"),
    "inside": ("Inside", ""),
    "win": ("Outside", "door"),
}


@dataclass(frozen=True)
class Line:
    """A row of the history. With no player, it is the keeper's own remark."""

    text: str
    player: int = 0
    direction: str = ""
    result: str = ""
    icon: str = ""


def lines(event: Event, earlier: Sequence[Line], names: Mapping[int, str]) -> list[Line]:
    match event:
        case Say():
            return [Line(event.text)]
        case Ended():
            return [Line("The game is ended.")]
        case events.Joined():
            return [Line("joins in the dark" if event.dark else "joins the game", event.player)]
        case events.Left():
            text = "leaves, dropping the booty" if event.dropped_booty else "leaves the game"
            return [Line(text, event.player)]
        case events.Found():
            return _finds(event)
        case events.Passed():
            # A pass that only closes a turn is not worth a line.
            action = next((line for line in reversed(earlier[-RECENT:]) if line.direction), None)
            if not action or action.player != event.player:
                return [Line("passes", event.player)]
        case events.Action():
            return _action(event, names)
    return []


def _finds(event: events.Found) -> list[Line]:
    supplies = [
        f"{count} {name}{'s' * (count > 1)}"
        for count, name in ((event.bombs, "bomb"), (event.shells, "shell"))
        if count
    ]
    found = [Line("finds " + " and ".join(supplies), event.player)] if supplies else []
    if event.booty:
        found.append(Line("finds", event.player, result="THE BOOTY!", icon="booty"))
    return found


def _action(event: events.Action, names: Mapping[int, str]) -> list[Line]:
    def deed(verb: str, result: str, icon: str) -> Line:
        return Line(f"{verb} {event.direction}", event.player, event.direction, result, icon)

    match event:
        case events.Boom():
            return [deed("explodes", "Boom!", "blast")]
        case events.Miss():
            return [deed("shoots", "Miss", "")]
        case events.Hit():
            lost = "the booty" if event.dropped_booty else "everything"
            fate = Line(f"drops {lost} and wakes elsewhere", event.victim)
            return [deed("shoots", f"Hits {names[event.victim]}!", "shell"), fate]
    moved = deed("moves", *MOVE_RESULTS[event.kind])
    if isinstance(event, events.Outside):
        return [moved, Line("stocks up with bombs and shells", event.player)]
    if isinstance(event, events.Win):
        return [moved, Line("has the booty and", event.player, result="WINS!", icon="booty")]
    return [moved]


def badge(player: int, names: Mapping[int, str]) -> str:
    """A player's initial or, if another shares it, their number."""
    initial = names[player][0]
    return initial if sum(name[0] == initial for name in names.values()) == 1 else str(player)
