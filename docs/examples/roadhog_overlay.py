"""Ring the road's open end, and count pieces: coverdisc play roadhog --script roadhog_overlay.py"""

locked = []


def on_event(event):
    if event.kind == "lock":
        locked.append(event.piece)


def overlay(view):
    x, y = view.open_end
    pyxel.circb(x * 40 + 20, y * 40 + 52, 18, ink(0xFF00FF))
    text(8, 300, f"{len(locked)} pieces laid, the road needs {x} {y}")
