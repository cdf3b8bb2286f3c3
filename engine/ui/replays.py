"""The list of kept replays."""

from functools import cache, partial

from engine.fault import reason
from engine.saves import UNFINISHED
from engine.ui.dialogs import Item, Picker, Question
from engine.ui.session import Session

LISTED = 100


def open_replays(session: Session) -> None:
    app, saves = session.app, session.saves

    @cache
    def item(game_id: str) -> Item | None:
        replay = saves.peek(saves.replay(game_id))
        if not replay:
            return None
        label = str(replay.notes.get("summary", "Replay")) + (" (assisted)" * replay.assisted)
        unfinished = bool(replay.notes.get(UNFINISHED))
        label += ", unfinished" * unfinished
        return Item(label, partial(offer, game_id, label, unfinished), _date(game_id))

    def offer(game_id: str, label: str, unfinished: bool) -> None:
        delete = Item("Delete", partial(app.storage.remove, saves.replay(game_id)))
        sure = Question(app, "Delete this replay?", label, [Item("Keep it", lambda: None), delete])
        answers = [
            *[Item("Go on", partial(session.go_on, game_id))] * unfinished,
            Item("Watch", partial(session.watch, game_id)),
            Item("Share", partial(share, game_id), hint="Make a copy to give to someone."),
            Item("Delete", partial(app.push, sure)),
        ]
        app.push(Question(app, "Replay", f"{label}, {_date(game_id)}", answers))

    def share(game_id: str) -> None:
        try:
            data = app.host.shelf.read(saves.replay(game_id)) or b""
            app.tell(f"Copied to {app.host.hand_over(f'{session.cart.name}-{game_id}.json', data)}")
        except OSError as error:
            app.tell(f"Cannot copy the replay: {reason(error)}.")

    def pick() -> None:
        app.host.pick_file()
        app.tell("Drop a replay file on this window to watch it.")

    def items() -> list[Item]:
        kept = filter(None, map(item, saves.replay_ids()[:LISTED]))
        return [*kept, Item("Watch a file...", pick)]

    app.push(Picker(app, "Replays", items, stay=True, width=500))


def _date(game_id: str) -> str:
    return f"{game_id[:4]}-{game_id[4:6]}-{game_id[6:8]} {game_id[9:11]}:{game_id[11:13]}"
