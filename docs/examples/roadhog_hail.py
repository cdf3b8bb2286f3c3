"""A boulder lands on every third piece that is dropped above the ground."""

dropped = []


def on_event(event):
    if event.kind == "lock" and 2 < event.cell[1] < 11:
        dropped.append(event.cell)
        if len(dropped) % 3 == 0:
            x, y = event.cell
            act("place", [x, y - 1, "boulder"])
            act("say", "Hail!")
