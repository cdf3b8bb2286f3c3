"""Choosing a level set, and a level to practise."""

from dataclasses import replace
from functools import partial

from carts.roadhog import tour
from carts.roadhog.level import level_of_set
from carts.roadhog.screens.play import Play
from engine.disc import Disc
from engine.discshelf import StoredDisc, shipped_discs
from engine.fault import Fault
from engine.levelsets import is_label_name, shipped_texts
from engine.personal import PersonalSet, personal_sets, read_set
from engine.ui.dialogs import Item, Picker, Question
from engine.ui.session import Session
from engine.ui.waiting import wait_for
from engine.work import Work

READING = "Reading the levels"
MOST_FAULTS = 6


def choose_practice(session: Session) -> None:
    app = session.app
    levels = session.launch.levels or shipped_texts(session.cart.name)

    def practise(skipped: int) -> None:
        history = session.new_history(levels=levels[skipped:])
        history.assisted = True
        session.show(Play(session, history, skipped))

    def list_levels() -> Work[list[Item]]:
        hint, items = "Practice is assisted: it stays out of the high scores.", []
        for skipped, text in enumerate(levels[: tour.reached(app.settings, session.table)]):
            name = level_of_set(text, skipped + 1).name
            items.append(Item(name, partial(practise, skipped), f"Level {skipped + 1}", hint))
            yield
        return items

    def offer(items: list[Item]) -> None:
        app.push(Picker(app, "Practise a level you have reached", lambda: items))

    wait_for(app, READING, list_levels(), offer)


def choose_set(session: Session) -> None:
    app, cart, shelf = session.app, session.cart, session.app.host.shelf

    def use(levels: tuple[str, ...], name: str, disc: Disc | None = None) -> None:
        session.launch = replace(session.launch, levels=levels, set_name=name, disc=disc)

    def use_stored(stored: StoredDisc, title: str) -> None:
        files, faults = read_set(
            stored.shelf, cart, PersonalSet(title, stored.folder, stored.names)
        )
        if files:
            labelled = stored.is_zip or any(
                is_label_name(n.rpartition("/")[2]) for n in stored.names
            )
            use(tuple(file.text for file in files), title, stored.label() if labelled else None)
        if faults:
            text = "\n".join(map(str, faults[:MOST_FAULTS]))
            app.push(Question(app, "These levels were left out", text))

    hint = "Sets that you save in the editor are listed here."
    items = [Item("Coverdisc", partial(use, (), ""), "the shipped levels", hint)]
    try:
        for stored in shipped_discs():
            title = stored.label().title
            items.append(Item(title, partial(use_stored, stored, title), "a shipped disc", hint))
        for own in personal_sets(shelf, cart):
            choose = partial(use_stored, StoredDisc(shelf, own.folder, names=own.names), own.title)
            items.append(Item(own.title, choose, f"{len(own.names)} of yours", hint))
    except Fault as fault:
        app.tell(str(fault))
    app.push(Picker(app, "Level set", lambda: items))
