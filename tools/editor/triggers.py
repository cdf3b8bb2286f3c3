"""The dialogs that list, add and change a level's triggers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from carts.roadhog.pieces import SPELLINGS
from carts.roadhog.script import LETTERS
from engine.fault import Fault
from engine.triggers import Word
from engine.ui.dialogs import Item, Picker, Prompt
from engine.yamltree import compose
from tools.editor.canvas import Canvas
from tools.editor.desk import Desk
from tools.editor.pictured import Dealer, Gallery
from tools.editor.revision import Revision
from tools.editor.script import Entry, Phrase, Script, entries
from tools.editor.splice import flow
from tools.editor.strokes import Point

WIDTH = 540
LONGEST_VALUE = 200
# `booty: taken` is the only thing that can be said of the booty.
FIXED_VALUES = ("", "taken")

NOTHING = Phrase("")

Taker = Callable[[Phrase], object]


class Triggers:
    """Each dialog closes as it leads to the next, so that the map is free to be pointed at."""

    def __init__(self, desk: Desk, canvas: Canvas) -> None:
        self._desk, self._canvas, self._app = desk, canvas, desk.app
        self._kind = desk.revision.kind

    def _offer(self, title: str, items: Sequence[Item], back: Callable[[], object] | None) -> None:
        lines = [*items, Item("Back", back)] if back else items
        self._app.push(Picker(self._app, title, lambda: lines, width=WIDTH))

    def show_all(self) -> None:
        with self._desk.explaining("Cannot list the triggers"):
            listed = [self._line(*pair) for pair in enumerate(entries(self._desk.revision))]
            hint = "A trigger does something, once, when its moment comes."
            self._offer("Triggers", [*listed, Item("Add a trigger...", self._add, hint=hint)], None)

    def _line(self, index: int, entry: Entry) -> Item:
        show = partial(self._show, index)
        if entry.mistake:
            return Item(f"{index + 1}. A mistake", show, hint=entry.mistake)
        deeds = " · ".join(f"{action.word}: {action.shown}" for action in entry.actions)
        return Item(f"{index + 1}. When {entry.when.word} {entry.when.shown}".strip(), show, deeds)

    def _show(self, index: int) -> None:
        entry = entries(self._desk.revision)[index]
        items = [] if entry.mistake else self._parts(index, entry)
        remove = partial(self._change, None, lambda script: script.remove(index))
        items.append(Item("Remove this trigger", remove, hint=entry.mistake))
        self._offer(f"Trigger {index + 1}", items, self.show_all)

    def _parts(self, index: int, entry: Entry) -> list[Item]:
        def set_when(when: Phrase) -> None:
            self._change(index, lambda script: script.set_when(index, when))

        def add_action(action: Phrase) -> None:
            self._change(index, lambda script: script.add_action(index, action))

        when = entry.when
        return [
            Item(f"When {when.word}", partial(self._ask_when, set_when, when), when.shown),
            *(
                Item(f"Do {action.word}", partial(self._show_action, index, n), action.shown)
                for n, action in enumerate(entry.actions)
            ),
            Item("Add an action...", partial(self._ask_action, add_action)),
        ]

    def _show_action(self, index: int, number: int) -> None:
        def change(new: Phrase) -> None:
            self._change(index, lambda script: script.set_action(index, number, new.value))

        actions = entries(self._desk.revision)[index].actions
        old = actions[number]
        word = next(word for word in self._kind.vocabulary.actions if word.name == old.word)
        ask = partial(self._ask_value, word, change, old)
        if len(actions) == 1:
            ask()
            return
        remove = partial(self._change, index, lambda script: script.remove_action(index, number))
        items = [Item("Change it", ask, old.shown), Item("Remove it", remove)]
        self._offer(f"Do {old.word}", items, partial(self._show, index))

    def _add(self) -> None:
        def add(when: Phrase, action: Phrase) -> None:
            self._change(len(entries(self._desk.revision)), lambda s: s.add(when, action))

        self._ask_when(lambda when: self._ask_action(partial(add, when)))

    def _change(self, index: int | None, change: Callable[[Script], Revision[Any]]) -> None:
        """Then show the trigger with this index, or the whole list."""
        if not self._desk.edit(lambda revision: change(Script(revision))):
            return
        if index is None:
            self.show_all()
        else:
            self._show(index)

    def _ask_when(self, take: Taker, old: Phrase = NOTHING) -> None:
        self._ask_word("When does it happen?", self._kind.vocabulary.conditions, take, old)

    def _ask_action(self, take: Taker) -> None:
        self._ask_word("What happens?", self._kind.vocabulary.actions, take)

    def _ask_word(
        self, title: str, words: Sequence[Word], take: Taker, old: Phrase = NOTHING
    ) -> None:
        items = [Item(w.name, partial(self._ask_value, w, take, old), w.help) for w in words]
        self._offer(title, items, self.show_all)

    def _ask_value(self, word: Word, take: Taker, old: Phrase) -> None:
        def typed(text: str) -> None:
            take(Phrase(word.name, text))

        def check(text: str) -> None:
            if not text:
                raise Fault("type something, or press Esc to give up")
            word.read(replace(compose(flow(text), ""), name=word.name))

        was = old.shown if old.word == word.name else ""
        if word.example in FIXED_VALUES:
            take(Phrase(word.name, word.example))
        elif word.name in self._kind.pointed_words:
            self._canvas.request = word.name, partial(self._pointed, word, take)
        elif word.name == "deal":
            self._app.push(Dealer(self._app, "".join(SPELLINGS.get(c, "") for c in was), typed))
        else:
            title, hint = word.help.capitalize(), f"For example: {word.example}"
            self._app.push(Prompt(self._app, title, typed, was, LONGEST_VALUE, hint, check))

    def _pointed(self, word: Word, take: Taker, point: Point) -> None:
        items = [
            Item(name, partial(take, Phrase(word.name, value)))
            for name, value in self._kind.pointed_values(word.name, point).items()
        ]
        if len(items) == 1:
            items[0].action()
        else:
            scenery = {LETTERS[item.label.lower()]: item for item in items}
            self._app.push(Gallery(self._app, f"{word.name.capitalize()} what?", scenery))
