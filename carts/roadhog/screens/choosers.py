"""Choosing a level set, and a level to practise."""

from dataclasses import replace
from functools import partial

from carts.roadhog.level import level_of_set
from carts.roadhog.screens.play import Play
from engine.fault import Fault
from engine.levelsets import shipped_texts
from engine.personal import PersonalSet, personal_sets, read_set
from engine.ui.dialogs import Item, Picker, Question
from engine.ui.session import Session


def choose_practice(session: Session) -> None:
    app = session.app
    levels = session.launch.levels or shipped_texts(session.cart.name)
    reached = max(app.settings.get(f"reached.{session.table}", 1), 1)

    def practise(skipped: int) -> None:
        history = session.new_history(levels=levels[skipped:])
        history.assisted = True
        session.show(Play(session, history, skipped))

    hint = "Practice is assisted: it stays out of the high scores."
    items = [
        Item(level_of_set(text, n + 1).name, partial(practise, n), f"Level {n + 1}", hint)
        for n, text in enumerate(levels[:reached])
    ]
    app.push(Picker(app, "Practise a level you have reached", lambda: items))


def choose_set(session: Session) -> None:
    app = session.app

    def use(levels: tuple[str, ...], name: str) -> None:
        session.launch = replace(session.launch, levels=levels, set_name=name)

    def use_personal(chosen: PersonalSet) -> None:
        files, faults = read_set(app.host.shelf, session.cart, chosen)
        if files:
            use(tuple(file.text for file in files), chosen.title)
        if faults:
            app.push(Question(app, "These levels were left out", "\n".join(map(str, faults[:6]))))

    hint = "Sets that you save in the editor are listed here."
    items = [Item("Coverdisc", partial(use, (), ""), "the shipped levels", hint)]
    try:
        items += [
            Item(own.title, partial(use_personal, own), f"{len(own.names)} of yours", hint)
            for own in personal_sets(app.host.shelf, session.cart)
        ]
    except Fault as fault:
        app.tell(str(fault))
    app.push(Picker(app, "Level set", lambda: items))
