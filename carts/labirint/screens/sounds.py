"""What is heard of an announcement."""

from carts.labirint import events
from carts.labirint.view import View
from engine.game import Event


def concerned(event: Event) -> list[int]:
    if isinstance(event, events.Hit):
        return [event.player, event.victim]
    return [event.player] if isinstance(event, events.Announcement) else []


def sound_of(event: Event, view: View) -> str:
    """A name in the bank of sounds, or nothing for a pass or a computer's ordinary step."""
    if isinstance(event, events.Found) and event.booty:
        return "booty"
    if isinstance(event, events.Ok | events.Blocked):
        seat = view.seat(event.player)
        return "" if seat and seat.computer else event.kind
    return "" if isinstance(event, events.Passed) else event.kind
