"""A bonus whenever one piece joins three or more to the road."""

chain = []


def on_event(event):
    if event.kind == "lock":
        chain.clear()
    elif event.kind == "score":
        chain.append(event.cell)
        if len(chain) == 3:
            act("say", "Chain!")
            act("points", 500)
