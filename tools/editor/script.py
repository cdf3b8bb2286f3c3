"""A level's triggers, read for listing and changed in place."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from engine.fault import Fault
from engine.triggers import MAX_TRIGGERS, Trigger, read_trigger
from engine.yamltree import Field
from tools.editor.revision import Revision
from tools.editor.splice import Splicer, Value, flow, is_block_list
from tools.editor.strokes import Spot


@dataclass(frozen=True)
class Phrase:
    """A condition or an action, as it is written."""

    word: str
    value: Value = ""

    @property
    def written(self) -> Value:
        return {self.word: self.value} if self.value else self.word

    @property
    def shown(self) -> str:
        return self.value if isinstance(self.value, str) else " ".join(map(str, self.value))

    @property
    def as_item(self) -> str:
        return f"- {self.word}: {flow(self.value)}"


@dataclass(frozen=True)
class Entry:
    """A trigger in a file. One with a mistake has nothing else."""

    field: Field
    trigger: Trigger | None = None
    mistake: str = ""

    @property
    def when(self) -> Phrase:
        field = self.field.mapping()["when"]
        return Phrase(field.text().lower()) if field.is_text else _phrase(*field.mapping().values())

    @property
    def actions(self) -> list[Phrase]:
        return [_phrase(field) for field in self.action_fields]

    @property
    def do(self) -> Field:
        return self.field.mapping()["do"]

    @property
    def steps(self) -> list[Field]:
        return self.do.items(len(self.do.node.value)) if self.do.is_list else [self.do]

    @property
    def action_fields(self) -> list[Field]:
        return [field for step in self.steps for field in step.mapping().values()]


def _value(node: yaml.Node) -> Value:
    if isinstance(node, yaml.MappingNode):
        return {flow(_value(key)): _value(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_value(item) for item in node.value]
    return " ".join(node.value.split())


def _phrase(field: Field) -> Phrase:
    return Phrase(field.name, _value(field.node))


def entries(revision: Revision[Any]) -> list[Entry]:
    """Raises `Fault` if the script is not a list."""
    script = revision.file.fields.get("script")
    found = []
    for item in script.items(MAX_TRIGGERS) if script else []:
        try:
            found.append(Entry(item, read_trigger(item, revision.kind.vocabulary)))
        except Fault as fault:
            found.append(Entry(item, mistake=f"line {fault.line}: {fault.message}"))
    return found


def pins(revision: Revision[Any]) -> dict[Spot, int]:
    """The places that triggers concern, with each trigger's number."""
    try:
        triggers = [entry.trigger for entry in entries(revision)]
    except Fault:
        return {}
    return {
        revision.kind.spot(clause): number
        for number, trigger in enumerate(triggers, 1)
        for clause in ((trigger.when, *trigger.do) if trigger else ())
        if clause.name in revision.kind.pointed_words
    }


class Script:
    """Each change returns a new revision, or raises `Fault` if the rules would refuse it."""

    def __init__(self, revision: Revision[Any]) -> None:
        self._revision = revision
        self._field = revision.field("script")
        self._splicer = Splicer(revision.text)
        self._entries = entries(revision)

    def add(self, when: Phrase, action: Phrase) -> Revision[Any]:
        lines = [f"- when: {flow(when.written)}", "  do:", f"    {action.as_item}"]
        if self._field:
            written: Value = {"when": when.written, "do": [action.written]}
            text = self._appended(self._field, lines, written)
        else:
            indent = self._revision.file.root.node.start_mark.column
            lines = ["script:", *(f"  {line}" for line in lines)]
            text = self._splicer.insert(self._revision.map_lines.stop, indent, lines)
        return self._checked(text, -1)

    def remove(self, index: int) -> Revision[Any]:
        assert self._field
        if len(self._entries) == 1:
            return self._revision.with_value("script", "")
        if is_block_list(self._field):
            return self._revision.with_text(self._splicer.remove(self._entries[index].field))
        others = self._entries[:index] + self._entries[index + 1 :]
        return self._revision.with_value("script", [_value(entry.field.node) for entry in others])

    def set_when(self, index: int, when: Phrase) -> Revision[Any]:
        field = self._entries[index].field.mapping()["when"]
        return self._checked(self._splicer.replace(field, when.written), index)

    def add_action(self, index: int, action: Phrase) -> Revision[Any]:
        text = self._appended(self._entries[index].do, [action.as_item], action.written)
        return self._checked(text, index)

    def set_action(self, index: int, number: int, value: Value) -> Revision[Any]:
        field = self._entries[index].action_fields[number]
        return self._checked(self._splicer.replace(field, value), index)

    def remove_action(self, index: int, number: int) -> Revision[Any]:
        entry = self._entries[index]
        others = [action.written for n, action in enumerate(entry.actions) if n != number]
        has_own_lines = all(len(step.mapping()) == 1 for step in entry.steps)
        if others and is_block_list(entry.do) and has_own_lines:
            return self._checked(self._splicer.remove(entry.steps[number]), index)
        return self._checked(self._splicer.replace(entry.do, others), index)

    def _appended(self, items: Field, lines: Sequence[str], written: Value) -> str:
        """A list written on one line, or a lone item, is written out again."""
        if is_block_list(items) or not items.node.value:
            return self._splicer.append(items, lines)
        nodes = items.node.value if items.is_list else [items.node]
        return self._splicer.replace(items, [*map(_value, nodes), written])

    def _checked(self, text: str, index: int) -> Revision[Any]:
        revision = self._revision.with_text(text)
        read_trigger(entries(revision)[index].field, revision.kind.vocabulary)
        return revision
