"""Level scripts: triggers that are data, and fire once inside the rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.levelfile import LevelFile
from engine.yamltree import Field

MAX_TRIGGERS = 100
MAX_ACTIONS = 50


@dataclass(frozen=True)
class Word:
    """A condition or action that a game's scripts may use. The editor lists these."""

    name: str
    read: Callable[[Field], Any]
    example: str
    """A value for it, as YAML; empty if it takes none."""
    help: str


@dataclass(frozen=True)
class Vocabulary:
    conditions: tuple[Word, ...]
    actions: tuple[Word, ...]


@dataclass(frozen=True)
class Clause:
    name: str
    value: Any
    line: int


@dataclass(frozen=True)
class Trigger:
    when: Clause
    do: tuple[Clause, ...]


def _no_value(field: Field) -> None:
    if field.text().lower() not in ("", "true", "yes"):
        raise field.fault(f"{field.name} takes no value; write 'when: {field.name}'")


START = Word("start", _no_value, "", "the level begins")
SAY = Word("say", Field.text, "Hello!", "show a message")


def read_triggers(level: LevelFile, vocabulary: Vocabulary) -> tuple[Trigger, ...]:
    script = level.fields.get("script")
    items = script.items(MAX_TRIGGERS) if script else []
    return tuple(read_trigger(item, vocabulary) for item in items)


def read_trigger(item: Field, vocabulary: Vocabulary) -> Trigger:
    parts = item.mapping(("when", "do"))
    if len(parts) < 2:
        raise item.fault("a trigger needs both 'when' and 'do'")
    conditions = _clauses(parts["when"], vocabulary.conditions, "condition")
    if len(conditions) != 1:
        raise parts["when"].fault("'when' takes one condition; write a trigger for each")
    steps = parts["do"].items(MAX_ACTIONS) if parts["do"].is_list else [parts["do"]]
    actions = [clause for step in steps for clause in _clauses(step, vocabulary.actions, "action")]
    if not actions:
        raise parts["do"].fault("'do' is empty; add an action such as '- say: Hello!'")
    return Trigger(conditions[0], tuple(actions))


def _clauses(field: Field, words: Sequence[Word], kind: str) -> list[Clause]:
    by_name = {word.name: word for word in words}
    if field.is_text:
        word = by_name[Field(field.node, field.file, kind).word(by_name)]
        if word.example:
            raise field.fault(f"{word.name} needs a value, as in {{{word.name}: {word.example}}}")
        return [Clause(word.name, None, field.line)]
    return [
        Clause(name, by_name[name].read(value), value.line)
        for name, value in field.mapping(by_name).items()
    ]
