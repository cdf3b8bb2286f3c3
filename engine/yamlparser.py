"""PyYAML's parser without the rest of PyYAML, which takes longer to import than a frame lasts."""

import re
import sys
from contextlib import suppress
from typing import Any

from engine.fault import Fault
from engine.imports import deferred

with deferred("yaml"):
    from yaml.composer import Composer
    from yaml.error import Mark, YAMLError
    from yaml.error import MarkedYAMLError as MarkedYAMLError
    from yaml.events import AliasEvent, ScalarEvent
    from yaml.nodes import CollectionNode as CollectionNode
    from yaml.nodes import MappingNode as MappingNode
    from yaml.nodes import Node as Node
    from yaml.nodes import ScalarNode as ScalarNode
    from yaml.nodes import SequenceNode as SequenceNode
    from yaml.parser import Parser
    from yaml.scanner import Scanner

MAX_DEPTH = 20
MAX_ALIASES = 100
MAX_VALUES = 5_000
UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
DISPUTED = r"[\t\ufeff]|(?<![^\s\[{,:])[?!%]|[|>][-+0-9]*#|:\s*(#.*\s*)*+[,\]}]"
"""Where libyaml may differ from PyYAML's own parser, which is the only one in a browser: tabs,
tags, explicit keys, directives, a comment that touches a bar, and an empty value in brackets."""


class _Parser(Scanner, Parser):
    """Reads its text itself, since `yaml.reader` is the slowest part to import."""

    encoding = None

    def __init__(self, text: str) -> None:
        self._text = text + "\0"
        self.index = self.line = self.column = 0
        Scanner.__init__(self)
        Parser.__init__(self)

    def peek(self, ahead: int = 0) -> str:
        return self._text[self.index + ahead]

    def prefix(self, length: int = 1) -> str:
        return self._text[self.index : self.index + length]

    def forward(self, length: int = 1) -> None:
        for character in self._text[self.index : self.index + length]:
            if character == "\n":
                self.line, self.column = self.line + 1, 0
            elif character != "\ufeff":
                self.column += 1
        self.index += length

    def get_mark(self) -> Mark:
        return Mark("", self.index, self.line, self.column, None, 0)


class _Composer(Composer):
    """Stops as soon as a document passes a limit. Every value stays text, so none is resolved."""

    def __init__(self, parser: Any, file: str) -> None:
        super().__init__()
        self.check_event, self.get_event = parser.check_event, parser.get_event
        self.peek_event, self._file = parser.peek_event, file
        self._depth = self._aliases = self._values = 0

    def resolve(self, *_: object) -> None:
        pass

    descend_resolver = ascend_resolver = resolve

    def compose_node(self, parent: Node | None, index: Any) -> Any:
        event = self.peek_event()
        self._depth += 1
        self._values += 1
        self._aliases += isinstance(event, AliasEvent)
        for count, limit, what in (
            (self._depth, MAX_DEPTH, "levels of nesting"),
            (self._aliases, MAX_ALIASES, "aliases"),
            (self._values, MAX_VALUES, "values"),
        ):
            if count > limit:
                message = f"more than {limit:,} {what}; simplify the file"
                raise Fault(message, self._file, event.start_mark.line + 1)
        is_bare = isinstance(event, ScalarEvent) and not event.style
        if is_bare and "?" in event.value and getattr(parent, "flow_style", False):
            raise YAMLError  # Only libyaml lets a bare text in brackets have one.
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node


def root_node(text: str, file: str) -> Node | None:
    """Of a text whose lines all end in `\\n`. Raises `Fault` or `MarkedYAMLError`.

    libyaml is several times faster, and is used once something has imported it. It words its
    errors differently, so a text that it refuses is read again.
    """
    if UNPRINTABLE.search(text):
        raise Fault("this is not a text file; save it as UTF-8", file)
    if (libyaml := sys.modules.get("yaml.cyaml")) and not re.search(DISPUTED, text):
        with suppress(YAMLError, Fault, ValueError):
            return _Composer(libyaml.CParser(text), file).get_single_node()
    return _Composer(_Parser(text), file).get_single_node()
