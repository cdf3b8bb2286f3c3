"""A program written against version 1.0 keeps working: each name that it offered is still there."""

import inspect
import re
from functools import reduce
from importlib import import_module

from tests.support.machine import FIXTURES

VARIADIC = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


def problem(line):
    module, name, arguments = re.fullmatch(r"([\w.]+):([\w.]+)(?:\((.*)\))?", line).groups()
    try:
        found = reduce(getattr, name.split("."), import_module(module))
    except (ImportError, AttributeError) as error:
        return str(error)
    if arguments in (None, "args, kwargs"):
        return None
    offered = arguments.split(", ") if arguments else []
    now = list(inspect.signature(found).parameters.values())
    if [parameter.name for parameter in now[: len(offered)]] != offered:
        return f"it now takes {', '.join(map(str, now))}"
    added = [p.name for p in now[len(offered) :] if p.default is p.empty and p.kind not in VARIADIC]
    return f"it now needs {added}" if added else None


def test_every_offered_name_takes_the_arguments_that_it_took():
    lines = (FIXTURES / "offered-names.txt").read_text().splitlines()
    assert {line: found for line in lines if (found := problem(line))} == {}
