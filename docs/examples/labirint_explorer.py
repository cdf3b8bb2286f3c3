"""Try the least trodden way first: coverdisc bot labirint --script labirint_explorer.py"""

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
here = (0, 0)  # Counted from wherever we last lost our bearings.
tries = {}
lost = 0


def on_event(event):
    global here, lost
    if event.kind in ("ok", "outside", "inside"):
        here = here[0] + STEPS[event.direction][0], here[1] + STEPS[event.direction][1]
    elif event.kind == "wall":
        tries[here, event.direction] = 1000
    elif event.kind in ("trap", "off-path"):
        here, lost = (0, 0), lost + 1
        tries.clear()


def choose(view):
    def rank(way):  # Ties fall differently each time, so that no trap catches us for ever.
        return tries.get((here, way), 0), hash((lost, here, STEPS[way]))

    way = min(STEPS, key=rank)
    tries[here, way] = tries.get((here, way), 0) + 1
    return f"{view.current} move {way}"
